import { memoryRecords, type RunOptions } from "@rb/core";
import { expect, test } from "vitest";
import { inTurns } from "../fake/in-turns.js";
import type { FakeRequest } from "../fake/types.js";
import type { AdapterDriver } from "./driver.js";
import { decisionsOf, expectAppendOnly, play, stage, usualPlay } from "./harness.js";
import {
  agentTool,
  buildLog,
  calling,
  notesIn,
  restoring,
  resultsIn,
  SHORT_RUN,
  STUCK_RUN,
  SYSTEM,
  TASK,
  TOOLS,
  withThinking,
} from "./scenario.js";

export function stateCases(driver: AdapterDriver): void {
  test("sends the same bytes on an HTTP retry, and counts the step once", async () => {
    // Some clients wait a second or more before they retry, so only one call fails: the one that first has a cut.
    const script = (request: FakeRequest) =>
      request.turn === 1 && request.attempt === 0 ? { error: { status: 500 } } : inTurns(...STUCK_RUN)(request);
    const { agent, requests } = await play(driver, { script });
    expect(requests.slice(1, 3).map(({ status, attempt }) => [status, attempt])).toEqual([
      [500, 0],
      [200, 1],
    ]);
    expect(decisionsOf(agent.run().stepLog)).toEqual(decisionsOf((await usualPlay(driver)).agent.run().stepLog));
  });

  test.each([false, true])("passes an abort on, and records no step for it (stream: %s)", async (stream) => {
    const abort = new AbortController();
    const script = ({ turn }: FakeRequest) => {
      if (turn === 0) return calling("build", "api");
      abort.abort();
      return { delayMs: 30_000 };
    };
    const { start, rb, fake, events, errors } = await stage(driver, { script, stream });
    await expect((await start()).say(TASK, abort.signal)).rejects.toThrow(/abort/i);
    await rb.flush();
    expect([fake.requests.length, events.filter(({ kind }) => kind === "step").length, errors]).toEqual([2, 1, []]);
  });

  test("lets the provider's error reach the caller", async () => {
    const { start } = await stage(driver, { script: [{ error: { status: 400, message: "no credit left" } }] });
    await expect((await start()).say(TASK)).rejects.toThrow(/no credit left/);
  });

  test("keeps 50 runs at once apart", async () => {
    const script = ({ task, turn }: FakeRequest) => ({
      ...[calling("build", task), { text: task }][turn],
      delayMs: task.length % 7,
    });
    const tasks = Array.from({ length: 50 }, (_, index) => `task-${"x".repeat(index)}`);
    const alone = await stage(driver, { script });
    const together = await stage(driver, { script, run: { agentName: "builder" } });
    const runs = await Promise.all(
      tasks.map(async (task) => {
        const agent = await together.start();
        expect(await agent.say(task)).toBe(task);
        return agent.run();
      }),
    );
    expect(new Set(runs.map(({ runId }) => runId)).size).toBe(50);
    expect(runs.map(({ stepLog }) => stepLog.length)).toEqual(tasks.map(() => 2));
    for (const { task, turn, messages } of together.fake.requests)
      if (turn > 0) expect(messages.find(({ role }) => role === "tool")?.text).toContain(`ERROR: ${task}:`);
    for (const task of tasks.filter((_, index) => index % 49 === 0)) {
      await (await alone.start()).say(task);
      const sent = ({ fake }: typeof alone) =>
        fake.requests.filter((request) => request.task === task).map(({ raw }) => raw);
      expect(sent(together)).toEqual(sent(alone));
    }
  });

  test("resumes from JSON in a new process with the same prefix, and can still restore", async () => {
    const script = (request: FakeRequest) =>
      request.turn === STUCK_RUN.length ? restoring(request) : inTurns(...withThinking(STUCK_RUN))(request);
    const { agent, start, makeRb, fake } = await play(driver, { script });
    const resumed = await start({ saved: agent.save(), rb: makeRb() });
    await resumed.say("Look at the first log again.");
    expect(fake.refusals).toEqual([]);
    expectAppendOnly(fake.requests);
    expect(resultsIn(fake.requests.at(-1)).at(-1)).toBe(buildLog("api"));
    expect(resumed.run().runId).toBe(agent.run().runId);
    expect(resumed.run().stepLog.map(({ step }) => step)).toEqual([STUCK_RUN.length, STUCK_RUN.length + 1]);
  });

  test.skipIf(driver.lacks?.records)(
    "carries on in a new process from the history and the record store alone",
    async () => {
      const scene = { script: withThinking(STUCK_RUN), options: { records: memoryRecords() } };
      const { agent, start, makeRb, fake } = await play(driver, scene);
      const saved = JSON.stringify(JSON.parse(agent.save()), (key, value) => (key === "record" ? undefined : value));
      const resumed = await start({ saved, rb: makeRb() });
      await resumed.say("Go on.");
      expect([fake.refusals, resumed.run().runId]).toEqual([[], agent.run().runId]);
      expectAppendOnly(fake.requests);
    },
  );

  test.runIf(driver.api === "anthropic")(
    "can be switched to shadow mode in the middle of a run with signed thinking",
    async () => {
      const { agent, start, fake } = await play(driver, { script: withThinking(SHORT_RUN) });
      await (await start({ saved: agent.save(), run: { shadow: true } })).say("Go on.");
      expectAppendOnly(fake.requests);
    },
  );

  test("carries one run across a user's turns", async () => {
    const { agent, fake } = await play(driver, { script: withThinking(SHORT_RUN) });
    await agent.say("Try once more.");
    expectAppendOnly(fake.requests);
    expect(agent.run().stepLog).toHaveLength(SHORT_RUN.length + 1);
  });

  test("keeps cuts and notes in place when the history is handed to another agent", async () => {
    const { agent, start, fake } = await play(driver, { script: SHORT_RUN });
    await (await start({ saved: agent.save(), system: "You write release notes." })).say("Sum it up.");
    const [before, after] = fake.requests.slice(-2);
    expect(after?.system).toBe("You write release notes.");
    expect(after?.messages.slice(0, before?.messages.length)).toEqual(before?.messages);
  });

  test("gives a sub-agent a run of its own", async () => {
    const script = (request: FakeRequest) =>
      (request.task === TASK ? inTurns(calling("delegate", "Fix the tests."), "Delegated.") : inTurns(...STUCK_RUN))(
        request,
      );
    const run: RunOptions = { agentName: "builder" };
    const { start, fake } = await stage(driver, { script, run });
    const child = await start();
    const parent = await start({ tools: [...TOOLS, agentTool("delegate", (task) => child.say(task))] });
    expect(await parent.say(TASK)).toBe("Delegated.");
    expect(child.run().runId).not.toBe(parent.run().runId);
    expect([parent, child].map((agent) => agent.run().stepLog.length)).toEqual([2, STUCK_RUN.length]);
    expect(notesIn(fake.requests.at(-1))).toEqual(notesIn(fake.requests[0]));
  });

  test("reports the run, each step and its end", async () => {
    const { agent, rb, events } = await play(driver, { script: SHORT_RUN, run: { agentName: "builder" } });
    await rb.flush();
    expect(new Set(events.map(({ runId }) => runId))).toEqual(new Set([agent.run().runId]));
    expect(events[0]).toMatchObject({
      kind: "start",
      run: { agentName: "builder", task: TASK, framework: expect.any(String) },
    });
    expect(events.flatMap((event) => (event.kind === "step" ? event.step.thought : []))).toEqual(
      SHORT_RUN.map(({ text }) => text),
    );
    expect(events.at(-1)).toMatchObject({ kind: "finish", outcome: "completed" });
    expect(JSON.stringify(events)).not.toContain(SYSTEM);
  });
}
