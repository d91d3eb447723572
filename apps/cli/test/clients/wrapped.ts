import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { openStore } from "@rb/store";
import {
  buildLog,
  type FakeReply,
  type FakeRequest,
  type LoggedRequest,
  startFakeProvider,
  workplace,
} from "@rb/testing";
import { expect, onTestFinished } from "vitest";
import { RB_BIN } from "../run-rb.js";
import type { CodingAgent } from "./coding-agents.js";

export type Move = FakeReply | ((request: FakeRequest) => FakeReply);

export const SUB_TASK = "Count the files for your parent.";
export const LOG = buildLog("api").split("\n").slice(-320).join("\n");
export const FAILING = "echo 'FAILED test_total - AssertionError: expected 3, got 4'; exit 1";

export const usageOf = (requests: readonly LoggedRequest[]) => {
  const total = { fresh: 0, cacheRead: 0, cacheWrite: 0, output: 0 };
  for (const { usage } of requests)
    for (const kind of Object.keys(total) as (keyof typeof total)[]) total[kind] += usage?.[kind] ?? 0;
  return total;
};

/** A coding agent in a home of its own, whose user already has a base URL: the fake's. */
export async function stage(agent: Pick<CodingAgent, "program" | "setUp" | "kindOf"> & Partial<CodingAgent>) {
  const place = workplace();
  const moves: Move[] = [];
  const asked: Record<"main" | "sub" | "compaction", LoggedRequest[]> = { main: [], sub: [], compaction: [] };
  const fake = await startFakeProvider((request) => {
    const kind = agent.kindOf(request);
    if (kind === "side") return "A title";
    const count = asked[kind].push(request);
    if (kind === "compaction") return agent.summary ?? "<summary>The build lacks left-pad.</summary>";
    if (kind === "sub") return (count === 1 ? agent.shell?.("ls") : agent.subAgentEnd) ?? "There is one file.";
    const move = moves.shift() ?? { text: "Done." };
    return { thinking: `Thought ${count}.`, ...(typeof move === "function" ? move(request) : move) };
  });
  onTestFinished(() => fake.close());
  place.write("project/build.js", `console.log(${JSON.stringify(LOG)});`);
  const env = { ...place.env, ...agent.setUp(place, fake) };

  async function run(command: string, args: readonly string[], more: Record<string, string> = {}) {
    const child = spawn(command, args, {
      cwd: place.project,
      env: { ...env, ...more },
      stdio: ["ignore", "pipe", "pipe"],
    });
    onTestFinished(() => void child.kill());
    const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
    return { stdout, stderr, code: child.exitCode };
  }
  const rb = (args: readonly string[], more?: Record<string, string>) => run(process.execPath, [RB_BIN, ...args], more);

  /** Runs the agent under `rb wrap`, with the model making these moves and then a final reply. rb must count what the fake did. */
  async function wrap(args: readonly string[], next: readonly Move[] = [], flags: readonly string[] = []) {
    moves.push(...next);
    const before = fake.requests.length;
    const { stdout, stderr, code } = await rb(["wrap", "--json", ...flags, place.program(agent.program), ...args]);
    expect({ code, left: moves }, stdout + stderr).toEqual({
      code: 0,
      left: [],
    });
    const summary = JSON.parse(stderr.trimEnd().split("\n").at(-1) ?? "");
    expect(summary.problems).toEqual([]);
    expect(summary.usage).toEqual(usageOf(fake.requests.slice(before)));
    return { stdout, summary };
  }

  async function runs() {
    await using store = openStore(join(place.home, ".local/share/rb/rb.db"));
    return (await store.runs.list()).runs.toReversed();
  }
  return { place, env, fake, asked, moves, run, rb, wrap, runs };
}
