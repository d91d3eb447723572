import { type Options, query } from "@anthropic-ai/claude-agent-sdk";
import { claudeAgentHooks, claudeAgentTelemetry } from "@rb/claude/agent-sdk";
import {
  buildLog,
  type FakeReply,
  type FakeRequest,
  fakeWorld,
  handleIn,
  type LoggedRequest,
  notesIn,
  resultsIn,
  workplace,
} from "@rb/testing";
import type { TelemetryEvent, Usage } from "@rb/types";
import { describe, expect, test } from "vitest";
import { drain } from "./scripted-cli.js";

type Move = FakeReply | ((request: FakeRequest) => FakeReply);

const LOG = buildLog("api").split("\n").slice(-320).join("\n");
const calls = (name: string, input: object): FakeReply => ({ thinking: "Hm.", toolCalls: [{ name, input }] });
const bash = (command: string) => calls("Bash", { command });
const isSubAgent = ({ headers }: FakeRequest) => "x-claude-code-agent-id" in headers;
const isCompaction = ({ headers }: FakeRequest) => headers["x-claude-code-request-class"] === "compaction";

async function stage(moves: Move[]) {
  const place = workplace();
  place.write("project/build.js", `console.log(${JSON.stringify(LOG)});`);
  const world = await fakeWorld((request) => {
    if (request.tools.length === 0) return "A title";
    if (isCompaction(request)) return "<summary>The build lacks left-pad.</summary>";
    if (isSubAgent(request)) return request.turn === 0 ? bash("ls") : "There is one file, and it is the build's log.";
    const move = moves.shift() ?? "Done.";
    return typeof move === "function" ? move(request) : move;
  });
  const options: Options = {
    pathToClaudeCodeExecutable: place.program("claude"),
    cwd: place.project,
    env: { ...place.env, ANTHROPIC_BASE_URL: world.fake.url, CLAUDE_CODE_GATEWAY_HINT_HEADERS: "1" },
    permissionMode: "default",
    allowedTools: ["Bash", "Write"],
  };
  return { ...world, options };
}

const sum = (usages: readonly (Usage | null | undefined)[]) =>
  (["fresh", "cacheRead", "cacheWrite", "output"] as const).map((kind) =>
    usages.reduce((total, usage) => total + (usage?.[kind] ?? 0), 0),
  );

/** Each run's count of steps and its usage. */
const runsIn = (events: readonly TelemetryEvent[]) =>
  [...new Set(events.map(({ runId }) => runId))].map((id) => {
    const usages = events.flatMap((event) => (event.kind === "step" && event.runId === id ? [event.step.usage] : []));
    return [usages.length, sum(usages)];
  });

const billOf = (requests: readonly LoggedRequest[]) => [requests.length, sum(requests.map(({ usage }) => usage))];

test("the hooks shorten a log, restore it, and steer a loop", async () => {
  const { fake, rb, errors, options } = await stage([
    bash("node build.js"),
    (request) => calls("mcp__rb__read_output", { handle: handleIn(resultsIn(request)[0]) }),
    ...Array<Move>(4).fill(bash("echo 'FAILED test_total - AssertionError: expected 3, got 4'; exit 1")),
  ]);
  await using steering = claudeAgentHooks(rb);
  await drain(steering.wrap(query({ prompt: "Fix the build.", options: steering.options(options) })));

  expect([...fake.refusals, ...errors]).toEqual([]);
  const [shortened = "", restored] = resultsIn(fake.requests.at(-1));
  expect(shortened.length).toBeLessThan(LOG.length / 2);
  expect(restored).toBe(LOG);
  expect(steering.stepLog.flatMap(({ monitorsFired }) => monitorsFired)).toContain("semantic_loop");
  expect(notesIn(fake.requests.at(-1)).join()).toContain(
    steering.stepLog.flatMap((step) => step.interventionTexts).at(-1),
  );
});

test("the finish check sends the agent back once", async () => {
  const claim = { text: "Fixed. All tests pass." };
  const write: Move = ({ messages }) => {
    const [project] = /\/\S+\/project/.exec(messages.map(({ text }) => text).join(" ")) ?? [];
    return calls("Write", { file_path: `${project}/total.js`, content: "export const total = 3;\n" });
  };
  const { fake, rb, events, options } = await stage([write, claim, claim]);
  await using steering = claudeAgentHooks(rb, { finishCheck: true });
  await drain(steering.wrap(query({ prompt: "Make the tests pass.", options: steering.options(options) })));
  await rb.flush();

  const notes = steering.stepLog.flatMap(({ finishNote }) => finishNote ?? []);
  expect(notes).toHaveLength(1);
  expect(
    fake.requests
      .at(-1)
      ?.messages.map(({ text }) => text)
      .join(),
  ).toContain(notes[0]);
  expect(runsIn(events)).toEqual([billOf(fake.requests)]);
  expect(fake.requests).toHaveLength(3);
});

describe.each(["hooks", "telemetry"])("with the %s", (kind) => {
  async function watch(moves: Move[], more: Options, ...prompts: string[]) {
    const { fake, rb, events, errors, options } = await stage(moves);
    const hooks = kind === "hooks" ? claudeAgentHooks(rb) : undefined;
    const adapter = hooks ?? claudeAgentTelemetry(rb, { task: prompts[0] });
    for (const [index, prompt] of prompts.entries()) {
      const own = { ...options, ...more, continue: index > 0 };
      await drain(adapter.wrap(query({ prompt, options: hooks?.options(own) ?? own })));
    }
    await adapter.close();
    await rb.flush();
    expect(errors).toEqual([]);
    return { runs: runsIn(events), requests: fake.requests.filter(({ tools }) => tools.length > 0) };
  }

  test.each([false, true])(
    "a sub-agent's calls and usage are all counted (forwardSubagentText: %s)",
    async (forwardSubagentText) => {
      const task = { description: "Count", prompt: "Count the files.", run_in_background: false };
      const { runs, requests } = await watch([calls("Agent", task)], { forwardSubagentText }, "Look around.");
      expect(runs).toHaveLength(2);
      expect(runs).toContainEqual(billOf(requests.filter((request) => !isSubAgent(request))));
      expect(runs).toContainEqual(billOf(requests.filter(isSubAgent)));
    },
  );

  test("a compaction makes no run", async () => {
    const { runs, requests } = await watch([bash("node build.js")], {}, "Look around.", "/compact", "Go on.");
    expect(requests.filter(isCompaction)).toHaveLength(1);
    expect(runs).toEqual([billOf(requests.filter((request) => !isCompaction(request)))]);
  });
});
