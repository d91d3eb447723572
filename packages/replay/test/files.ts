import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Problem, type RecordedCall, type RecordedRun, readRuns } from "@rb/replay";
import { tempFolder } from "@rb/testing";

export const FIXTURES = join(import.meta.dirname, "fixtures");
export const FIXTURE_NAMES = readdirSync(FIXTURES);
export const fixtureText = (name: string) => readFileSync(join(FIXTURES, name), "utf8");

export const jsonLines = (...values: unknown[]) => values.map((value) => `${JSON.stringify(value)}\n`).join("");

export async function read(...paths: string[]) {
  const runs: RecordedRun[] = [];
  const problems: Problem[] = [];
  for await (const run of readRuns(paths, { onProblem: (problem) => problems.push(problem) })) runs.push(run);
  return { runs, problems };
}

/** Reads `content` as a file that the user named. */
export const readContent = (content: string | Buffer, name = "run.json") =>
  read(join(tempFolder({ [name]: content }), name));

export const requestOf = (call: RecordedCall | undefined) => call?.history.slice(0, call.length) ?? [];

/** The texts of each request of a run. */
export const requestTexts = (run: RecordedRun | undefined) =>
  run?.calls.map((call) => requestOf(call).map(({ text }) => text));
