import { Agent, Runner } from "@openai/agents";
import { openaiHooks } from "@rb/openai-agents";
import { calling, type FakeRequest, fakeWorld, inTurns, STUCK_RUN, SYSTEM, TASK } from "@rb/testing";
import { expect, test } from "vitest";
import { nativeTools, providerOf } from "./agents.js";

const agent = new Agent({ name: "builder", instructions: SYSTEM, model: "gpt-4.1-mini", tools: nativeTools() });

async function world(script?: Parameters<typeof fakeWorld>[0]) {
  const made = await fakeWorld(script);
  const hooks = openaiHooks(made.rb);
  const bare = () => new Runner({ modelProvider: providerOf(made.fake) });
  return { ...made, hooks, bare, runner: hooks.attach(bare()) };
}

test.each([false, true])("logs each call with its usage, and changes no request (stream: %s)", async (stream) => {
  const { hooks, runner, bare, fake, errors } = await world();
  for (const own of [runner, bare()]) {
    if (stream) await (await own.run(agent, TASK, { stream })).completed;
    else await own.run(agent, TASK);
  }
  await hooks.settled();
  const [watched, plain] = [fake.requests.slice(0, STUCK_RUN.length), fake.requests.slice(STUCK_RUN.length)];
  expect(watched.map(({ raw }) => raw)).toEqual(plain.map(({ raw }) => raw));
  expect(hooks.stepLog.map(({ usage }) => usage)).toEqual(watched.map(({ usage }) => usage));
  expect(hooks.stepLog.flatMap(({ monitorsFired }) => monitorsFired)).toContain("semantic_loop");
  expect([hooks.outcome, hooks.stats.savedUsd, errors]).toEqual(["completed", 0, []]);
});

test("parallel calls are one step, a handoff is another, and a sub-agent's calls are none", async () => {
  const delegate = { toolCalls: [{ name: "fixer", input: { input: "Fix it." } }] };
  const handOver = { toolCalls: [{ name: "transfer_to_writer", input: {} }] };
  const own = inTurns(calling("run_tests", "a", "b"), delegate, handOver, "Written.");
  const { hooks, runner, fake } = await world((request: FakeRequest) =>
    request.task === TASK ? own(request) : "Fixed.",
  );
  const tools = [...agent.tools, agent.asTool({ toolName: "fixer" })];
  await runner.run(agent.clone({ tools, handoffs: [new Agent({ name: "writer", model: "gpt-4.1" })] }), TASK);
  await hooks.settled();
  expect(hooks.stepLog.map(({ toolCalls }) => toolCalls)).toEqual([
    ["run_tests", "run_tests"],
    ["fixer"],
    ["handoff"],
    [],
  ]);
  expect(hooks.stepLog.map(({ modelId, usage }) => [modelId, usage])).toEqual(
    fake.requests.filter(({ task }) => task === TASK).map(({ model, usage }) => [model, usage]),
  );
});

test("keeps runs at once apart, and close waits for them all", async () => {
  const { hooks, runner, events } = await world([calling("run_tests", "a"), { text: "Done." }]);
  await Promise.all(["a", "b", "c"].map((task) => runner.run(agent, task)));
  await hooks.close();
  expect(events.flatMap((event) => (event.kind === "start" ? event.run.task : [])).sort()).toEqual(["a", "b", "c"]);
  expect(events.filter(({ kind }) => kind === "step")).toHaveLength(6);
  expect(events.filter(({ kind }) => kind === "finish")).toHaveLength(3);
});

test("a run that throws keeps its steps and the failure that it is given", async () => {
  const { hooks, runner } = await world();
  await runner.run(agent, TASK, { maxTurns: 3 }).catch((error: Error) => hooks.markFailure(error.name));
  await hooks.close();
  expect([hooks.stepLog.length, hooks.outcome]).toEqual([3, "failure: MaxTurnsExceededError"]);
});
