import {
  type Audit,
  type RecordedRun,
  type ReplayCost,
  Replayer,
  type ReplayOptions,
  RestoreEstimator,
  totalOf,
} from "@rb/replay";
import type { AssistantMessage, Backend, StepReport, TranscriptMessage } from "@rb/types";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { reading } from "./conversations.js";
import { readContent } from "./files.js";
import { type ClaudeCall, claudeSession } from "./sessions.js";

const runOf = async (text: string) => (await readContent(text)).runs[0] as RecordedRun;
const audit = async (calls: readonly ClaudeCall[], options?: ReplayOptions) =>
  new Replayer(options).replay(await runOf(claudeSession("s", calls)));
const sum = (items: readonly { usd: number }[]) => items.reduce((total, { usd }) => total + usd, 0);

const cached = (read: number, write: number, forAnHour = false) => ({
  ...{ input_tokens: 0, output_tokens: 0, cache_read_input_tokens: read, cache_creation_input_tokens: write },
  cache_creation: { ephemeral_1h_input_tokens: forAnHour ? write : 0 },
});

describe("a bill", () => {
  const tokens = fc.oneof(fc.constant(0), fc.nat(300), fc.nat(400_000));
  const counts = {
    input_tokens: tokens,
    output_tokens: tokens,
    cache_read_input_tokens: tokens,
    cache_creation_input_tokens: tokens,
  };
  const advisor = fc.record({ type: fc.constant("advisor_message"), model: fc.constant("claude-opus-4-6"), ...counts });
  const call = fc.record({
    minute: fc.nat(200),
    model: fc.constantFrom("claude-sonnet-4-6", "claude-opus-4-8", "gpt-4o"),
    output: fc.nat(400).map((lines) => "a line of output\n".repeat(lines)),
    usage: fc.record({
      ...counts,
      speed: fc.constantFrom("standard", "fast"),
      iterations: fc.array(advisor, { maxLength: 1 }),
    }),
  });
  const session = fc
    .array(call, { minLength: 1, maxLength: 8 })
    .map((calls) => calls.map((each, id) => ({ ...each, id: `c${id}` })));

  function expectToAddUp({ bill, cost }: Audit & { cost: ReplayCost }) {
    if (!bill || cost.cachingAlone === null) throw new Error("The bill has no price.");
    expect(bill.cacheRead + bill.cacheWrite + bill.fresh + bill.output).toBeCloseTo(cost.cachingAlone, 9);
    expect(sum(bill.context) + bill.output).toBeCloseTo(cost.cachingAlone, 9);
    expect(sum(bill.misses)).toBeLessThanOrEqual(bill.cacheWrite + bill.fresh + 1e-9);
    expect([...bill.context, ...bill.misses].filter(({ usd }) => !(usd >= 0))).toEqual([]);
  }

  it("has parts that add up to its total, for each run and for all", async () => {
    const priceAs = fc.constantFrom(undefined, "claude-sonnet-4-6", "gemini-2.5-pro");
    const property = fc.asyncProperty(
      fc.array(session, { minLength: 1, maxLength: 3 }),
      priceAs,
      async (sessions, priceAs) => {
        const reports = await Promise.all(sessions.map((calls) => audit(calls, { priceAs })));
        for (const each of [...reports, totalOf(reports)]) expectToAddUp(each);
      },
    );
    await fc.assert(property, { seed: 19, numRuns: 40 });
  });

  it("includes an advisor's tokens and fast mode, and marks an assumed price", async () => {
    const advisor = { type: "advisor_message", model: "claude-opus-4-6", input_tokens: 100_000, output_tokens: 4000 };
    const advised = await audit([{ id: "a", usage: { iterations: [advisor] } }]);
    expect(advised.cost.cachingAlone).toBeCloseTo(0.645, 9);
    expect(advised.bill?.context[0]).toEqual({ part: "other_calls", usd: expect.closeTo(0.5, 9) });
    const fast = await audit([{ id: "a", model: "claude-opus-4-8", usage: { speed: "fast" } }]);
    expect(fast).toMatchObject({ cost: { cachingAlone: expect.closeTo(0.15, 9) }, priceAssumed: false });
    expect(fast.settings).toContainEqual({ setting: "fast_off", savedUsd: expect.closeTo(0.075, 9) });
    expect((await audit([{ id: "a", model: "claude-opus-9" }])).priceAssumed).toBe(true);
  });

  it("is what a store is given as each step's cost, beside the net saving", async () => {
    const steps: StepReport[] = [];
    const send: Backend["telemetry"]["send"] = async (events) =>
      void steps.push(...events.flatMap((event) => (event.kind === "step" ? event.step : [])));
    const backend = { telemetry: { send }, patterns: { retrieve: async () => [] } } as unknown as Backend;
    const { cost } = await audit([{ id: "a" }, { id: "b" }], { backend });
    expect(steps.map((step) => step.cost?.total)).toEqual([0.045, 0.045]);
    expect(0.09 - sum(steps.map(({ savedUsd }) => ({ usd: savedUsd ?? 0 })))).toBeCloseTo(cost.withRb ?? 0, 9);
  });

  it("with no usage includes the prompt and tools that a known agent always sends", async () => {
    const report = async (agent: string) =>
      new Replayer().replay(await runOf(JSON.stringify({ agent, model: "claude-sonnet-4-6", messages: reading(3) })));
    const [known, other] = [await report("claude-code"), await report("mine")];
    expect(known).toMatchObject({ agent: "Claude Code", client: "claude", usageEstimated: true });
    expect(known.tokens.cacheRead - other.tokens.cacheRead).toBe(2 * 12_000);
    expect(known.bill?.context[0]?.part).toBe("prompt");
  });
});

describe("a run that opens with a history, as a fork does", () => {
  it("saves only cache reads on text that the provider read from its cache", async () => {
    const output = (id: number) =>
      Array.from({ length: 60 }, (_, line) => `row ${line} of part ${id} is sound`).join("\n");
    const shareSaved = async (usage: object) => {
      const calls = Array.from({ length: 200 }, (_, id) => ({ id: `c${id}`, output: output(id), usage }));
      const run = await runOf(claudeSession("s", calls));
      const { cost, folds } = await new Replayer().replay({ ...run, calls: run.calls.slice(-1) });
      expect(folds).toBe(1);
      return 1 - (cost.withRb ?? 0) / (cost.cachingAlone ?? 0);
    };
    const [warm, cold] = [await shareSaved(cached(100_000, 0)), await shareSaved(cached(0, 100_000))];
    expect(cold).toBeGreaterThan(0.2);
    expect(warm).toBeCloseTo(cold, 2);
  });
});

describe("another setting", () => {
  it("five minutes saves the hour's surcharge, less the cache that a pause would lose", async () => {
    const calls = (minute: number) => [
      { id: "a", usage: cached(0, 100_000, true) },
      { id: "b", minute, usage: cached(100_000, 0) },
    ];
    const surcharge = 0.1 * (6 - 3.75);
    expect((await audit(calls(1))).settings).toEqual([{ setting: "cache_5m", savedUsd: expect.closeTo(surcharge) }]);
    expect((await audit(calls(20))).settings[0]?.savedUsd).toBeCloseTo(surcharge - 0.1 * (3.75 - 0.3));
  });

  it("an hour wins back the misses of shorter pauses only", async () => {
    const calls = (minute: number) => [
      { id: "a", usage: cached(0, 100_000) },
      { id: "b", minute, usage: cached(0, 100_000) },
    ];
    const report = await audit(calls(20));
    expect(report.bill?.misses).toEqual([{ cause: "pause", calls: 1, usd: expect.closeTo(0.345) }]);
    expect(report.settings).toEqual([{ setting: "cache_1h", savedUsd: expect.closeTo(0.345 - 0.225) }]);
    expect((await audit(calls(90))).settings[0]?.savedUsd).toBeCloseTo(-0.45);
  });

  it("caching is offered to a run that had none", async () => {
    const { settings } = await audit([{ id: "a" }, { id: "b" }, { id: "c" }]);
    expect(settings).toMatchObject([{ setting: "caching_on" }]);
    expect(settings[0]?.savedUsd).toBeGreaterThan(0.04);
  });
});

describe("expected restores", () => {
  const calling = (id: string, name: string, input: object): AssistantMessage => ({
    role: "assistant",
    text: "",
    toolCalls: [{ id, name, input }],
  });
  const file = `${"// padding\n".repeat(200)}  12\tconst rate = lookUpRate(order.region);\n`;
  const read: TranscriptMessage[] = [
    { role: "user", text: "Fix the tax." },
    calling("a", "Read", { file_path: "tax.js" }),
    { role: "tool", callId: "a", text: file },
  ];
  const later = (text: string): TranscriptMessage[] => [
    calling("b", "Bash", { command: "make" }),
    { role: "tool", callId: "b", text },
  ];
  const cut = read.with(2, { role: "tool", callId: "a", text: "[Shortened]" });
  const edit = calling("c", "Edit", { old_string: "const rate = lookUpRate(order.region);" });

  it.each([
    ["quotes a line that was cut", edit, "ok", 1],
    ["uses a name that was cut", calling("c", "Grep", { pattern: "lookUpRate" }), "ok", 1],
    ["quotes a line that is still in view elsewhere", edit, "const rate = lookUpRate(order.region);", 0],
    ["uses nothing that was cut", calling("c", "Bash", { command: "make check_everything" }), "ok", 0],
  ])("when a reply %s", (_, reply, shown, calls) => {
    const step = later(shown);
    expect(new RestoreEstimator().next({ recorded: [...read, ...step], sent: [...cut, ...step], reply }).calls).toBe(
      calls,
    );
  });

  it("are a share of the reads that are cut unseen, and none for what the agent dropped itself", () => {
    const estimator = new RestoreEstimator();
    expect(estimator.next({ recorded: read, sent: cut, reply: calling("b", "Bash", {}) }).calls).toBeCloseTo(0.44, 1);
    const compacted: TranscriptMessage[] = [{ role: "user", text: "A summary." }];
    expect(estimator.next({ recorded: compacted, sent: compacted, reply: edit }).calls).toBe(0);
  });

  it("come off rb's saving", async () => {
    const needing = (command: string) => {
      const messages = reading(12).map((each, index) =>
        index === 2 ? { ...each, content: each.content.replace("value100 ", "value100 = hiddenHelperName ") } : each,
      );
      const last = {
        role: "assistant",
        tool_calls: [{ id: "z", function: { name: "bash", arguments: JSON.stringify({ command }) } }],
      };
      return runOf(JSON.stringify({ model: "claude-sonnet-4-6", messages: [...messages, last] }));
    };
    const replayer = new Replayer({ tokenSaving: { mode: "classic" } });
    const [free, paid] = [
      await replayer.replay(await needing("grep unseenHelperName")),
      await replayer.replay(await needing("grep hiddenHelperName")),
    ];
    expect([free.expectedRestores.calls, paid.expectedRestores.calls]).toEqual([0, 1]);
    expect((paid.cost.withRb ?? 0) - (free.cost.withRb ?? 0)).toBeCloseTo(paid.expectedRestores.usd, 9);
    expect(paid.expectedRestores.usd).toBeGreaterThan(0);
  });
});
