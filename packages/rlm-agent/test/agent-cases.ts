import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tool } from "@langchain/core/tools";
import { MemorySaver } from "@langchain/langgraph";
import { ReasonBlocks } from "@rb/core";
import { createRlmAgent, folderBackend } from "@rb/rlm-agent";
import { inTurns, startFakeProvider, tempFolder } from "@rb/testing";
import { expect, it, vi } from "vitest";
import { z } from "zod";
import { call, calls, delegate, harness, lastText } from "./harness.js";

it("counts over a 50 MB log by code and parallel sub-queries, with small requests", async () => {
  const root = tempFolder();
  const causes = ["disk full", "card declined", "socket reset", "bad password"];
  const blocks = [0, 1, 2, 3, 0, 2, 2].map(
    (cause) => `${`INFO ${"served ".repeat(13)}\n`.repeat(99)}ERROR ${causes[cause]}\n`,
  );
  const log = blocks.join("").repeat(750);
  expect(log.length).toBeGreaterThan(50e6);
  writeFileSync(join(root, "app.log"), log);
  const code = `
    const counts = frequencies(grep(ctx, /^ERROR/));
    const verdicts = await sub_query_batch("Is this an infrastructure fault?", counts.map(([line]) => line));
    const total = counts.filter((_, at) => verdicts[at] === "yes").reduce((sum, [, n]) => sum + n, 0);`;
  const rootScript = inTurns(
    call("load_file_context", { path: "app.log" }),
    call("search_context", { pattern: "ERROR" }),
    call("exec_code", { code }),
    call("finalize", { variable: "total" }),
  );
  const waiting: (() => void)[] = [];
  const { ask, fake } = await harness({ backend: folderBackend(root) }, async (request) => {
    if (request.tools.length > 0) return rootScript(request);
    // No sub-query is answered until all four have been asked.
    await new Promise<void>((open) => waiting.push(open) === causes.length && waiting.map((gate) => gate()));
    return /disk|socket/.test(request.task) ? "yes" : "no";
  });

  expect(await ask("How many errors were infrastructure faults?")).toBe(String(5 * 750));
  const rootRequests = fake.requests.filter(({ tools }) => tools.length > 0);
  expect(rootRequests).toHaveLength(4);
  for (const { body } of rootRequests) expect(JSON.stringify(body.messages).length).toBeLessThan(20_000);
});

it("carries on after a failed finalize, and after a finished turn, with signed thinking and rb", async () => {
  const thinking = (reply: object) => ({ ...reply, thinking: "Hm." });
  const script = inTurns(
    thinking(call("exec_code", { code: "var n = 1" })),
    thinking(call("exec_code", { code: "n += 1" })),
    thinking(call("finalize", { variable: "m" })),
    thinking(call("finalize", { variable: "n" })),
    "unused: finalize answers this turn",
    thinking(call("exec_code", { code: "set_final(n + 1)" })),
  );
  const root = tempFolder();
  writeFileSync(join(root, "AGENTS.md"), "Use tabs.");
  mkdirSync(join(root, "skills/deploy"), { recursive: true });
  writeFileSync(join(root, "skills/deploy/SKILL.md"), "---\nname: deploy\ndescription: Ships a release\n---\nSteps");
  const { start, ask, fake } = await harness(
    {
      backend: folderBackend(root),
      memory: ["/AGENTS.md"],
      skills: ["/skills/"],
      checkpointer: new MemorySaver(),
      rb: new ReasonBlocks(),
      enableFinalSentinel: true,
      autoInjectExecMetadata: true,
    },
    script,
  );
  const first = await start("Count", "t");
  expect(lastText(first)).toBe("2");
  expect(first.messages[1]?.response_metadata).toHaveProperty("rb");
  expect(await ask("Again", "t")).toBe("3");
  expect(fake.refusals).toEqual([]);
  const last = fake.requests.at(-1);
  expect(last?.system).toMatch(/Ships a release[\s\S]*Use tabs/);
  expect(last?.usage?.cacheRead).toBeGreaterThan(0);
  expect(last?.messages.map(({ text }) => text).join()).toMatch(/Recent runs[\s\S]*no variable "m"/);
});

it("loads long results as contexts, and tells the model when a tool throws", async () => {
  const schema = z.object({});
  const dump = tool(() => `${"row\n".repeat(30_000)}needle`, { name: "dump", description: "Dumps", schema });
  const broken = tool(() => Promise.reject(new Error("no database")), { name: "broken", description: "Fails", schema });
  const { ask } = await harness({ tools: [dump, broken], checkpointer: new MemorySaver() });
  const seen = await ask(calls(call("dump"), call("broken")), "t");
  expect(seen).toMatch(/context "dump_\w+": 120006 characters[\s\S]*Error: no database/);
  expect(seen.length).toBeLessThan(1_000);
  expect(await ask(call("cross_context_search", { pattern: "needle" }), "t")).toContain("30001: needle");
});

it("plans, and shares the default backend's files with the RLM tools", async () => {
  const { ask } = await harness({ checkpointer: new MemorySaver() });
  await ask(call("write_todos", { todos: [{ content: "Look", status: "pending" }] }), "t");
  expect(await ask(call("read_todos"), "t")).toBe("[pending] Look");
  await ask(call("write_file", { file_path: "/a.txt", content: "hello" }), "t");
  expect(await ask(call("load_file_context", { path: "a.txt" }), "t")).toContain("5 characters");
  expect(await ask(call("rg_search", { pattern: "hel+o" }), "t")).toContain("a.txt:1: hello");
  await ask(call("save_session"), "t");
  expect(await ask(call("load_session", { replace: true }), "t")).toContain("contexts: 1");
  expect(await ask(call("execute", { command: "true" }), "t")).toContain("not available");
});

it("gives sub-agents their own contexts, and one sub-query budget with their parent", async () => {
  const { ask, agent } = await harness({ checkpointer: new MemorySaver(), maxSubQueries: 1 });
  await agent.contexts.load("t", "default", "parent's");
  const asking = delegate(call("exec_code", { code: `ctx + await sub_query('"reply"')` }));
  const results = (await ask(calls(asking, asking), "t")).split("\n").sort();
  expect(results).toEqual([expect.stringMatching(/^Error.*budget.*used up/), "reply"]);
  expect(await ask(delegate(call("finalize", { answer: "mine" })), "t")).toBe("mine");
  expect(await ask(asking, "t")).toBe("reply");
  await ask(delegate(call("load_context", { content: "child's" })), "t");
  expect((await agent.contexts.snapshot("t")).contexts).toMatchObject([{ text: "parent's" }]);
});

it("keeps runs without a thread apart", async () => {
  const script = inTurns(
    call("list_contexts"),
    call("load_context", { content: "x" }),
    delegate({}),
    call("list_contexts"),
    "Done",
  );
  const { start } = await harness({}, (request) => (request.task === "Go" ? script(request) : "Nothing"));
  for (const { messages } of [await start("Go"), await start("Go")]) {
    expect([messages[2]?.text, messages[8]?.text]).toEqual([
      "No context is loaded.",
      expect.stringContaining('"default"'),
    ]);
  }
});

it("takes provider/id, and its tools pass OpenAI's API", async () => {
  await using fake = await startFakeProvider(({ tools }) =>
    tools.length > 0 ? call("exec_code", { code: "set_final(await sub_query('Hi'))" }) : "Hello",
  );
  vi.stubEnv("OPENAI_BASE_URL", fake.openaiUrl);
  vi.stubEnv("OPENAI_API_KEY", "none");
  const agent = createRlmAgent({ model: "openai/org/small:1b", enableFinalSentinel: true });
  expect(lastText(await agent.invoke({ messages: [{ role: "user", content: "Go" }] }))).toBe("Hello");
  expect(fake.requests.map(({ model }) => model)).toEqual(["org/small:1b", "org/small:1b"]);
  vi.unstubAllEnvs();
});

it.each([
  [{ model: undefined }, "model"],
  [{ sandboxTimeout: 5 }, "sandboxTimeout"],
  [{ interruptOn: { execute: true } }, "interruptOn"],
  [{ interruptOn: { execute: {} }, checkpointer: new MemorySaver() }, "interruptOn.execute"],
  [
    { interruptOn: { execute: true }, checkpointer: new MemorySaver(), subagents: [{ name: "a", runnable: {} }] },
    "subagents",
  ],
])("names a bad option (%#)", (options, name) => {
  expect(() => createRlmAgent({ model: "openai:x", ...options } as never)).toThrow(`Invalid option "${name}"`);
});
