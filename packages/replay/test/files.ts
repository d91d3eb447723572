import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { type Problem, type RecordedCall, type RecordedRun, readRuns } from "@rb/replay";
import { onTestFinished } from "vitest";

export const FIXTURES = join(import.meta.dirname, "fixtures");
export const FIXTURE_NAMES = readdirSync(FIXTURES);
export const fixtureText = (name: string) => readFileSync(join(FIXTURES, name), "utf8");

export const jsonLines = (...values: unknown[]) => values.map((value) => `${JSON.stringify(value)}\n`).join("");

/** A folder with these files, which goes when the test ends. */
export function folderWith(files: Record<string, string | Buffer>): string {
  const folder = mkdtempSync(join(tmpdir(), "rb-replay-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export async function read(...paths: string[]) {
  const runs: RecordedRun[] = [];
  const problems: Problem[] = [];
  for await (const run of readRuns(paths, { onProblem: (problem) => problems.push(problem) })) runs.push(run);
  return { runs, problems };
}

/** Reads `content` as a file that the user named. */
export const readContent = (content: string | Buffer, name = "run.json") =>
  read(join(folderWith({ [name]: content }), name));

export const requestOf = (call: RecordedCall | undefined) => call?.history.slice(0, call.length) ?? [];

/** The texts of each request of a run. */
export const requestTexts = (run: RecordedRun | undefined) =>
  run?.calls.map((call) => requestOf(call).map(({ text }) => text));
