import { memoryRecords } from "@rb/core";
import { expect, test } from "vitest";
import type { FakeReply, FakeRequest } from "../fake/types.js";
import type { AdapterDriver } from "./driver.js";
import { expectAppendOnly, stage } from "./harness.js";
import { agentTool, calling, resultsIn, TASK, TOOLS, withThinking } from "./scenario.js";

const CACHING_ALONE = { tokenSaving: false, eTracesEnabled: false, enableMonitorSteering: false } as const;
const NEXT_TASK = "Now write the release notes.";

const pageOf = (name: string): string =>
  Array.from(
    { length: 200 },
    (_, line) => `Rule ${line} of ${name}: an order of ${line * 37} needs ${line % 9} checks.`,
  ).join("\n");

const tools = [...TOOLS, agentTool("fetch_page", pageOf)];

/** A turn that is long enough to be worth folding once it is over, with parallel calls among its steps. */
const FIRST_TURN = withThinking([
  ...["a", "b", "c"].map((name) => calling("fetch_page", `page-${name}`)),
  calling("fetch_page", "page-d", "page-e"),
  ...["f", "g"].map((name) => calling("fetch_page", `page-${name}`)),
  calling("run_tests", "all"),
  { text: "The build passes." },
]);

/** Asks for a folded step by the handle on its line of the account. */
const restoring = (request: FakeRequest): FakeReply => ({
  thinking: "I need that page again.",
  toolCalls: [
    { name: "read_output", input: { handle: /page-e.*?\b([0-9a-f]{8})\b/.exec(resultsIn(request).join())?.[1] } },
  ],
});

/** Two turns, the second of which opens with a fold. The fake's `turn` falls with a fold, so the script counts for itself. */
async function playFold(driver: AdapterDriver, { stream = false, cachingAlone = false } = {}) {
  let calls = 0;
  const secondTurn = withThinking([calling("run_tests", "notes"), calling("run_tests", "links")]);
  const script = (request: FakeRequest) =>
    [...FIRST_TURN, ...secondTurn, ...(cachingAlone ? [] : [restoring(request)])][calls++] ?? {
      thinking: "Enough.",
      text: "Done.",
    };
  const world = await stage(driver, {
    script,
    tools,
    stream,
    run: cachingAlone ? CACHING_ALONE : {},
    options: { records: memoryRecords() },
  });
  const agent = await world.start();
  await agent.say(TASK);
  await agent.say(NEXT_TASK);
  expect([world.fake.refusals, world.errors]).toEqual([[], []]);
  return { ...world, agent, sinceFold: () => world.fake.requests.slice(FIRST_TURN.length) };
}

export function foldCases(driver: AdapterDriver): void {
  test.each([false, true])(
    "folds a finished turn, reads the cache again, and restores a step (stream: %s)",
    async (stream) => {
      const { agent, fake, sinceFold } = await playFold(driver, { stream });
      const { stepLog, stats } = agent.run();
      expect(stepLog.filter(({ fold }) => fold).map(({ step }) => step)).toEqual([FIRST_TURN.length]);
      expect([stats.folds, stats.restores]).toEqual([1, 1]);

      const [folded, next] = sinceFold();
      const sizeOf = ({ usage } = folded ?? { usage: undefined }) =>
        usage ? usage.fresh + usage.cacheRead + usage.cacheWrite : 0;
      expect(folded?.turn).toBe(FIRST_TURN.length - (stepLog[FIRST_TURN.length]?.fold?.steps ?? 0));
      expect(sizeOf(folded)).toBeLessThan(sizeOf(fake.requests[FIRST_TURN.length - 1]) / 2);
      expect(folded?.messages.map(({ text }) => text)).toEqual(
        expect.arrayContaining([TASK, "The build passes.", NEXT_TASK]),
      );
      expectAppendOnly(sinceFold());
      // OpenAI and Gemini read their caches in steps.
      expect(next?.usage?.cacheRead).toBeGreaterThan(sizeOf(folded) - (driver.api === "anthropic" ? 1 : 128));

      const restored = resultsIn(fake.requests.at(-1)).at(-1);
      expect(restored).toContain('{"arg":"page-e"}');
      expect(restored?.endsWith(pageOf("page-e"))).toBe(true);
      expect(agent.save()).toContain(JSON.stringify(pageOf("page-c")).slice(1, -1));
    },
  );

  test("claims the saving that the provider's own bills show", async () => {
    const [steered, plain] = [await playFold(driver), await playFold(driver, { cachingAlone: true })];
    const costOf = ({ agent }: typeof plain) => agent.run().stats.costUsd ?? Number.NaN;
    const claimed = steered.agent.run().stats.savedUsd ?? Number.NaN;
    expect(Math.abs(costOf(plain) - costOf(steered) - claimed)).toBeLessThan(costOf(plain) * 0.02);
  });

  test("sends a folded history the same way after a restart", async () => {
    const { agent, fake, start, makeRb, sinceFold } = await playFold(driver);
    await (await start({ saved: agent.save(), rb: makeRb() })).say("Go on.");
    expect(fake.refusals).toEqual([]);
    expectAppendOnly(sinceFold());
  });
}
