import { expect, test } from "vitest";
import type { AdapterDriver } from "./driver.js";
import { expectAppendOnly, play } from "./harness.js";
import { calling, notesIn, STUCK_RUN, withThinking } from "./scenario.js";

/** What differs from one model to the next. */
export function modelCases(driver: AdapterDriver): void {
  const forgetful = { anthropic: "claude-haiku-4-5", responses: "gpt-5.5", chat: "", gemini: "" }[driver.api];
  const onAnthropic = test.runIf(driver.api === "anthropic").for([false, true]);

  test.runIf(forgetful)("a note does not cost an older model its reasoning", async () => {
    const { requests } = await play(driver, { script: withThinking(STUCK_RUN), model: forgetful });
    expect(notesIn(requests.at(-1)).join()).toContain("repeating yourself");
    expect(requests.map(({ droppedThinking }) => droppedThinking)).toEqual(STUCK_RUN.map(() => 0));
    expectAppendOnly(requests);
  });

  onAnthropic("bills an advisor at its own model's price (stream: %s)", async (stream) => {
    const advisor = { type: "advisor_message", model: "claude-opus-4-6", input_tokens: 100_000, output_tokens: 4000 };
    const costWith = async (...iterations: object[]) => {
      const { agent } = await play(driver, { script: [{ text: "Done.", usageFields: { iterations } }], stream });
      return agent.run().stats.costUsd ?? Number.NaN;
    };
    expect((await costWith(advisor)) - (await costWith())).toBeCloseTo(0.6, 6);
  });

  onAnthropic("credits no cut behind the provider's own summary (stream: %s)", async (stream, { skip }) => {
    const summing = { ...calling("run_tests", "one"), compaction: "The build failed." };
    const script = [
      calling("build", "api"),
      calling("run_tests", "all"),
      summing,
      calling("deploy", "now"),
      { text: "Done." },
    ];
    const { agent, requests } = await play(driver, { script, stream });
    skip(
      !requests.at(-1)?.raw.includes(summing.compaction),
      "Outside its beta, the SDK does not read a streamed summary.",
    );
    const [, cut, ...summarised] = agent.run().stepLog.map(({ savedUsd }) => savedUsd ?? Number.NaN);
    expect(cut).toBeGreaterThan(0);
    expect(Math.max(...summarised)).toBeLessThanOrEqual(0);
  });
}
