import Anthropic from "@anthropic-ai/sdk";
import { type MessagesLoopOptions, runMessagesAgentLoop } from "@rb/claude";
import { ReasonBlocks, type RunOptions } from "@rb/core";
import { calling, type FakeReply, fakeWorld } from "@rb/testing";
import { describe, expect, test } from "vitest";

interface Sent {
  readonly beta: string | null;
  readonly body: { messages: { role: string; content: unknown; output_config?: object }[]; tools: { name: string }[] };
}

/** Runs an agent with one tool. `refuses` may answer a request in the provider's place. */
async function loop(
  script: FakeReply[],
  run: RunOptions,
  {
    tool = "issue_refund",
    refuses,
    ...options
  }: Partial<MessagesLoopOptions> & { tool?: string; refuses?: RegExp } = {},
) {
  const { fake } = await fakeWorld(script);
  const [sent, errors]: [Sent[], unknown[]] = [[], []];
  const session = new ReasonBlocks({ onError: (error) => void errors.push(error) }).session(run);
  const client = new Anthropic({
    baseURL: fake.url,
    apiKey: "dummy",
    defaultHeaders: { "anthropic-beta": "own-beta" },
    async fetch(url, init) {
      const json = String(init?.body);
      sent.push({ beta: new Headers(init?.headers).get("anthropic-beta"), body: JSON.parse(json) });
      const error = { type: "invalid_request_error", message: "output_config: Extra inputs are not permitted" };
      return refuses?.test(json) ? Response.json({ type: "error", error }, { status: 400 }) : fetch(url, init);
    },
  });
  const result = await runMessagesAgentLoop(client, {
    model: "claude-sonnet-4-6",
    messages: [{ role: "user", content: "Go." }],
    toolSpecs: [{ name: tool, input_schema: { type: "object" } }],
    dispatch: () => "Refund refused: the order is too old.",
    session,
    ...options,
  });
  return { result, sent, errors, session };
}

describe("the finish check", () => {
  const claims = [calling("issue_refund", "A1"), { text: "I have issued your refund." }];

  test("sends the agent back once, however long it insists", async () => {
    const { result, sent } = await loop(claims, { finishCheck: true });
    expect(sent).toHaveLength(3);
    expect(result.messages.at(-2)).toEqual({ role: "user", content: expect.stringContaining("the order is too old") });
    expect(result).toMatchObject({ stopReason: "end_turn", finalText: "I have issued your refund." });
  });

  test("keeps the first reply when the model answers the note with nothing", async () => {
    const { result, sent } = await loop([...claims, { text: "" }], { finishCheck: true });
    expect(sent).toHaveLength(3);
    expect(result.finalText).toBe("I have issued your refund.");
  });

  test("lets the reply stand when no step is left", async () => {
    const { result } = await loop(claims, { finishCheck: true }, { maxSteps: 2 });
    expect(result).toMatchObject({ stopReason: "end_turn", finalText: "I have issued your refund." });
  });
});

describe("routing by effort", () => {
  const thinking = "Hm.";
  const script = [..."abcd"].map((arg): FakeReply => ({ ...calling("bash", arg), thinking })).concat({ text: "Over." });
  const scores = [0.5, 0.9, 0.1, 0.5];
  const run: RunOptions = {
    effortRouting: { SLOW: "max" },
    fsmThresholds: { slowWindow: 1 },
    scoreFn: (_, { latest }) => scores[latest.call] ?? 0.5,
  };
  const agent = {
    tool: "bash",
    model: "claude-opus-5-5",
    dispatch: (_: string, { arg }: { arg?: unknown }) => `${arg}`,
  };
  const effortsOf = ({ body }: Sent) => body.messages.flatMap(({ output_config: config }) => config ?? []);

  test("goes up and back down by appending, so that the cache and signed thinking hold", async () => {
    const { sent, errors, session } = await loop(script, run, agent);
    const [up, down] = [{ effort: "max" }, { effort: "medium" }];
    expect(errors).toEqual([]);
    expect(sent.map(effortsOf)).toEqual([[], [], [up], [up, down], [up, down]]);
    expect(session.stepLog.map(({ effort }) => effort)).toEqual([undefined, undefined, "max", "medium", undefined]);
    expect(sent.map(({ beta }) => beta).slice(1, 3)).toEqual([
      "own-beta",
      "own-beta,mid-conversation-output-config-2026-07-01",
    ]);
    // A turn that holds only tool results would not start the new effort.
    expect(sent[2]?.body.messages.slice(-2)).toMatchObject([
      { role: "user", content: [{ type: "tool_result" }, { type: "text" }] },
      { role: "system", content: [] },
    ]);
    expect(session.stats.savedUsd).toBeLessThanOrEqual(0);
  });

  test("goes back to the request's own effort", async () => {
    const { sent } = await loop(script, run, { ...agent, params: { output_config: { effort: "low" } } });
    expect(sent.map(effortsOf).at(-1)).toEqual([{ effort: "max" }, { effort: "low" }]);
  });

  test.each<[string, RunOptions, Partial<MessagesLoopOptions>, RegExp]>([
    ["a model that would lose its cache", {}, { model: "claude-opus-4-8" }, /claude-opus-4-8 would lose its cache/],
    ["such a routing target", { modelRouting: { FAST: "claude-haiku-4-5" } }, {}, /claude-haiku-4-5 would lose/],
    ["thinking that is off", {}, { params: { thinking: { type: "disabled" } } }, /takes no change/],
    ["guidance kept out of the user's turn", { placement: "results" }, {}, /only with text/],
  ])("is held back by %s", async (_, more, options, reason) => {
    const { sent, session } = await loop(script, { ...run, ...more }, { ...agent, ...options });
    expect(sent.flatMap(effortsOf)).toEqual([]);
    expect(session.stepLog[2]?.heldBack.join()).toMatch(reason);
  });

  test("is given up, and the call sent again, when a host refuses it", async () => {
    const { result, sent, errors } = await loop(script, run, { ...agent, refuses: /output_config/ });
    expect(result.finalText).toBe("Over.");
    expect(sent.flatMap(effortsOf)).toHaveLength(1);
    expect(errors).toMatchObject([{ message: expect.stringContaining("refused a change of effort") }]);
  });

  test("warns when a routed model cannot read the reasoning so far", async () => {
    const { errors, session } = await loop(
      script,
      { modelRouting: { NORMAL: "claude-sonnet-5-5" }, routingPolicy: "always" },
      agent,
    );
    const warning = expect.stringContaining("claude-sonnet-5-5 is not known to read that of claude-opus-5-5");
    expect(errors).toMatchObject([{ message: warning }]);
    expect(session.stepLog.map(({ heldBack }) => heldBack).slice(0, 3)).toEqual([[], [warning], []]);
  });
});

describe("an agent whose tools return small records", () => {
  const script = [..."abc"].map((arg): FakeReply => calling("get_order", arg)).concat({ text: "It has shipped." });
  const hasReadOutput = ({ body }: Sent) => body.tools.some(({ name }) => name === "read_output");
  const log = Array.from({ length: 3000 }, (_, line) => `[sync] copied row ${line} of 3000`).join("\n");

  test("pays nothing for rb in a short run", async () => {
    const { sent, session } = await loop(script, {}, { tool: "get_order", dispatch: (_, { arg }) => `Order ${arg}` });
    expect(JSON.stringify(sent)).not.toMatch(/read_output|REASONBLOCKS/);
    expect(session.stats.savedUsd).toBe(0);
  });

  test("gets read_output with the first result that is worth cutting, and keeps it", async () => {
    const dispatch = (_: string, { arg }: { arg?: unknown }) => (arg === "b" ? log : "Shipped");
    const { sent } = await loop(script, {}, { tool: "get_order", dispatch });
    expect(sent.map(hasReadOutput)).toEqual([false, false, true, true]);
    expect(JSON.stringify(sent.at(-1)).length).toBeLessThan(log.length / 2);
  });

  test("gets the standing rules at once when its prompt is large", async () => {
    const { sent } = await loop(script, {}, { tool: "get_order", system: "Be kind. ".repeat(2000) });
    expect(JSON.stringify(sent[0])).toContain("[REASONBLOCKS]");
  });

  test("has read_output from the start where it could not be added later", async () => {
    const { sent } = await loop(script, {}, { tool: "get_order", model: "claude-opus-5-5" });
    expect(sent.every(hasReadOutput)).toBe(true);
  });
});

test("a request with no tools gets no standing rules", async () => {
  const { sent } = await loop([{ text: "Hello." }], {}, { toolSpecs: [], system: "Be kind. ".repeat(2000) });
  expect(JSON.stringify(sent)).not.toContain("[REASONBLOCKS]");
});
