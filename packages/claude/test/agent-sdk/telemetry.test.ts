import type { Query, SDKMessage } from "@anthropic-ai/claude-agent-sdk";
import { claudeAgentTelemetry } from "@rb/claude/agent-sdk";
import { TASK } from "@rb/testing";
import { expect, expectTypeOf, test } from "vitest";
import { drain, FAILING, keepingRb, ScriptedCli, STUCK } from "./scripted-cli.js";

async function* replay(messages: readonly SDKMessage[], error?: Error): AsyncGenerator<SDKMessage, void> {
  yield* messages;
  if (error) throw error;
}

function world() {
  const kept = keepingRb();
  return { ...kept, telemetry: claudeAgentTelemetry(kept.rb, { task: TASK }) };
}

test("passes each message on, and logs a reply once however many messages it took", async () => {
  const messages = await drain(new ScriptedCli().turn([...STUCK, [FAILING, FAILING]]));
  const { telemetry, events, errors } = world();
  expect(await drain(telemetry.wrap(replay(messages)))).toEqual(messages);
  const { stepLog, stats, outcome } = telemetry;
  expect(stepLog.map(({ toolCalls }) => toolCalls.length)).toEqual([...STUCK.map(() => 1), 2, 0]);
  expect(stepLog.reduce((sum, { tokens }) => sum + tokens, 0)).toBe(stepLog.length * 2153);
  expect(stepLog.flatMap(({ monitorsFired }) => monitorsFired)).toContain("semantic_loop");
  expect([outcome, stats.savedUsd, errors]).toEqual(["completed", 0, []]);
  await telemetry.close();
  expect(events[0]).toMatchObject({ kind: "start", run: { task: TASK, metadata: { sessionId: "session-1" } } });
});

test("takes a reply's exact output from a partial message", async () => {
  const messages = await drain(new ScriptedCli().turn([[FAILING]]));
  const event = { type: "message_delta", usage: { output_tokens: 77 } };
  messages.splice(3, 0, { type: "stream_event", event, parent_tool_use_id: null } as SDKMessage);
  const { telemetry } = world();
  await drain(telemetry.wrap(replay(messages)));
  expect(telemetry.stepLog.map(({ usage }) => usage?.output)).toEqual([77, 123]);
});

test("gives a sub-agent's messages a run of their own", async () => {
  const messages = await drain(new ScriptedCli().turn([[{ name: "Agent", input: {}, output: "Fixed." }]]));
  messages.splice(3, 0, ...(await drain(new ScriptedCli({}, "session-1", "agent-1").turn(STUCK))));
  const { telemetry } = world();
  await drain(telemetry.wrap(replay(messages)));
  const child = telemetry.run("session-1", "agent-1");
  expect([telemetry.stepLog.length, child?.stepLog.length, child?.outcome]).toEqual([2, STUCK.length + 1, "completed"]);
});

test("an error result, and an error that is thrown, are the outcome", async () => {
  const messages = await drain(new ScriptedCli().turn(STUCK, { subtype: "error_max_turns" }));
  const [ended, thrown] = [world().telemetry, world().telemetry];
  await drain(ended.wrap(replay(messages)));
  await expect(drain(thrown.wrap(replay(messages.slice(0, 4), new RangeError("gone"))))).rejects.toThrow("gone");
  expect([ended.outcome, thrown.outcome, thrown.stepLog.length]).toEqual([
    "failure: error_max_turns",
    "failure: RangeError",
    1,
  ]);
});

test("is still the query: its methods work, and leaving the loop ends it", async () => {
  const source = Object.assign(new ScriptedCli().turn(STUCK), {
    isSelf(): boolean {
      return this === source;
    },
  });
  const { telemetry } = world();
  const wrapped = telemetry.wrap(source);
  for await (const { type } of wrapped) if (type === "user") break;
  expect([wrapped.isSelf(), (await source.next()).done, telemetry.stepLog.length]).toEqual([true, true, 1]);
  expectTypeOf(telemetry.wrap<Query>).returns.toEqualTypeOf<Query>();
});
