import { ReasonBlocks } from "@rb/core";
import type { TranscriptMessage } from "@rb/types";
import { expect, test } from "vitest";
import { inTurns } from "../fake/in-turns.js";
import type { FakeRequest } from "../fake/types.js";
import type { AdapterDriver } from "./driver.js";
import { decisionsOf, expectAppendOnly, modelsOf, play, usualPlay } from "./harness.js";
import {
  buildLog,
  calling,
  notesIn,
  restoring,
  resultsIn,
  SHORT_RUN,
  STUCK_RUN,
  SYSTEM,
  withThinking,
} from "./scenario.js";

/** What the core itself decides, and would have sent, for the requests of an agent that has no adapter. */
async function reference(requests: readonly FakeRequest[]) {
  const session = new ReasonBlocks().session();
  let texts: string[] = [];
  for (const [turn, { model, system, messages: own }] of requests.entries()) {
    const messages = [{ role: "system", text: system }, ...own] as TranscriptMessage[];
    const call = await session.beginCall({ model, messages, readOutput: "listed" });
    const toolCalls = (STUCK_RUN[turn]?.toolCalls ?? []).map((made) => ({ id: "", ...made }));
    session.endCall(call, { reply: { role: "assistant", text: "", toolCalls } });
    texts = messages.flatMap(({ text }, at) => [
      call.plan.results.find(({ index }) => index === at)?.text ?? text,
      ...call.plan.notes.filter(({ after }) => after === at).map((note) => note.text),
    ]);
  }
  return { decisions: decisionsOf(session.stepLog), lastRequest: texts.join("\n") };
}

export function steeringCases(driver: AdapterDriver): void {
  test.each([false, true])("makes the core's decisions and sends them (stream: %s)", async (stream) => {
    const expected = await reference((await usualPlay(driver, { bare: true, stream })).requests);
    const { agent, answer, requests, errors } = await usualPlay(driver, { stream });
    const last = requests.at(-1);
    expect([answer, last?.stream, errors]).toEqual(["I could not fix it.", stream, []]);
    expect(decisionsOf(agent.run().stepLog)).toEqual(expected.decisions);
    expect([last?.system, ...(last?.messages ?? []).map(({ text }) => text)].join("\n")).toBe(expected.lastRequest);
    expect(agent.run().stepLog.flatMap(({ injectionSources }) => injectionSources)).toContain("monitor:semantic_loop");
    expect(resultsIn(last)[0]?.length).toBeLessThan(buildLog("api").length / 2);
  });

  test("leaves the caller's history whole, with no note in it", async () => {
    // The same provider must take the history up, because it may name items that only that provider has stored.
    const { agent, fake, start } = await play(driver);
    const saved = agent.save();
    expect(saved).toContain(JSON.stringify(buildLog("api")).slice(1, -1));
    await (await start({ saved, rb: undefined })).say("And now?");
    expect(fake.requests.at(-1)?.turn).toBe(STUCK_RUN.length);
    expect(notesIn(fake.requests.at(-1))).toEqual([]);
  });

  test.each([false, true])("logs the usage that was billed, and cache reads grow (stream: %s)", async (stream) => {
    const { agent, requests } = await usualPlay(driver, { stream });
    const { stepLog, stats } = agent.run();
    expect(stepLog.map(({ usage }) => usage)).toEqual(requests.map(({ usage }) => usage));
    const reads = requests.map(({ usage }) => usage?.cacheRead ?? 0);
    expect(reads).toEqual(reads.toSorted((a, b) => a - b));
    expect(reads[1]).toBeGreaterThan(1000);
    expect(reads.at(-1)).toBeGreaterThan(reads[1] ?? 0);
    expect(stats.costUsd).toBeGreaterThan(0);
    expect(stats.savedUsd).toBeGreaterThan(0);
  });

  test("puts a note after all parallel results", async () => {
    const script = [...Array.from({ length: 4 }, () => calling("run_tests", "a", "b")), { text: "Stuck." }];
    const { requests } = await play(driver, { script });
    const roles = requests.at(-1)?.messages.map(({ role }) => role);
    expect(roles?.join(" ")).toContain("assistant tool tool user");
  });

  test("keeps reading the cache after a batch of calls that is longer than the provider looks back", async () => {
    const batch = calling("run_tests", ...Array.from({ length: 12 }, (_, index) => `case ${index}`));
    const { requests } = await play(driver, { script: [calling("build", "api"), batch, { text: "Done." }] });
    expectAppendOnly(requests);
    const [, second, third] = requests.map(({ usage }) => usage);
    const cached = (second?.fresh ?? 0) + (second?.cacheRead ?? 0) + (second?.cacheWrite ?? 0);
    // OpenAI reads its cache in steps of 128 tokens.
    expect(third?.cacheRead).toBeGreaterThan(cached - (driver.api === "anthropic" ? 1 : 128));
  });

  test("gives a tool's error to the model, and sees a repeated one as a loop", async () => {
    const script = [...Array.from({ length: 4 }, () => calling("deploy", "now")), { text: "Stuck." }];
    const { agent, requests } = await play(driver, { script });
    expect(resultsIn(requests.at(-1))).toEqual(Array(4).fill(expect.stringContaining("the disk is full")));
    expect(agent.run().stepLog.some(({ stuck }) => stuck)).toBe(true);
  });

  test.skipIf(driver.lacks?.images)("keeps an image in a result, and does not count it as text", async () => {
    const { agent, requests } = await play(driver, { script: [calling("screenshot", "page"), { text: "Seen." }] });
    expect(requests[1]?.messages.filter(({ role }) => role === "tool").map(({ images }) => images)).toEqual([1]);
    expect(resultsIn(requests[1])[0]).toContain("cannot find module 'left-pad'");
    const [first, second] = agent.run().stepLog.map(({ originalContextChars }) => originalContextChars);
    expect((second ?? 0) - (first ?? 0) - buildLog("page").length).toBeLessThan(60);
  });

  test.each([false, true])("restores the exact original with read_output (stream: %s)", async (stream) => {
    const script = (request: FakeRequest) => [calling("build", "api"), restoring(request)][request.turn] ?? "Done.";
    const { agent, requests } = await play(driver, { script, stream });
    const [cut, restored] = resultsIn(requests.at(-1));
    expect(cut).toContain("read_output");
    expect(restored).toBe(buildLog("api"));
    expect(agent.run().stats.restores).toBe(1);
  });

  test.each([false, true])("never breaks signed thinking or reasoning items (stream: %s)", async (stream) => {
    // The classic rule and guidance in the system prompt would each change what was already sent.
    const run = { tokenSaving: { mode: "classic" }, placement: "system" } as const;
    const { requests } = await play(driver, { script: withThinking(STUCK_RUN), stream, run });
    expect(requests[0]?.system).toContain(`${SYSTEM}\n`);
    if (driver.api === "chat") return;
    expect(requests.at(-1)?.raw).toMatch(/"signature"|"rs_|"thoughtSignature"/);
    if (driver.api !== "anthropic") return;
    expectAppendOnly(requests);
    expect(notesIn(requests.at(-1))).not.toEqual([]);
  });

  test("puts notes inside results when asked to, and keeps them there", async () => {
    const { requests, errors } = await play(driver, { script: withThinking(STUCK_RUN), run: { placement: "results" } });
    const last = requests.at(-1);
    expect([last?.messages.filter(({ role }) => role === "user").length, errors]).toEqual([1, []]);
    expect(notesIn(last)).toEqual(resultsIn(last).filter((text) => text.includes("\n\n[REASONBLOCKS]\n")));
    expect(notesIn(last).join()).toMatch(/Report only.*repeating yourself/s);
  });

  test.skipIf(driver.lacks?.threads).each([false, true])("steers a server-side thread (stream: %s)", async (stream) => {
    const script = (request: FakeRequest) =>
      request.turn === STUCK_RUN.length - 1 ? restoring(request) : inTurns(...withThinking(STUCK_RUN))(request);
    const { requests, errors } = await play(driver, { script, thread: true, stream });
    const last = requests.at(-1);
    expect(last?.raw).not.toContain("Make the build pass");
    expect(notesIn(last).length).toBeGreaterThan(1);
    expect(resultsIn(last)[0]?.length).toBeLessThan(buildLog("api").length / 2);
    expect([resultsIn(last).at(-1), errors]).toEqual([buildLog("api"), []]);
  });

  const { own, strong } = modelsOf(driver);
  const twoBuilds = [calling("build", "web"), ...SHORT_RUN];
  const hard = { scoreFn: () => 0.8, fsmThresholds: { slowWindow: 1 }, modelRouting: { SLOW: strong } };

  test("routes a hard run to the stronger model", async () => {
    const { agent, requests } = await play(driver, { run: hard, script: twoBuilds });
    const { stepLog } = agent.run();
    expect(requests.map(({ model }) => model)).toEqual(
      stepLog.map(({ fsmState }) => (fsmState === "SLOW" ? strong : own)),
    );
    expect(stepLog.map(({ modelId }) => modelId)).toEqual(requests.map(({ model }) => model));
    expect(requests.at(-1)?.model).toBe(strong);
  });

  test("goes back to the agent's own model when the routed one refuses, says so, and stays there", async () => {
    const turns = [calling("build", "docs"), ...twoBuilds];
    const script = (request: FakeRequest) =>
      request.model === strong ? { error: { status: 404 } } : inTurns(...turns)(request);
    const { agent, errors, requests } = await play(driver, { run: hard, script });
    expect(agent.run().stepLog.map(({ modelId }) => modelId)).toEqual(turns.map(() => own));
    expect(errors.map(String)).toEqual([expect.stringContaining(strong)]);
    expect(requests.filter(({ model }) => model === strong)).toHaveLength(1);
    expect(agent.run().stepLog.at(-1)?.heldBack.join()).toContain("failed earlier in this run");
  });
}
