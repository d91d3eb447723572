import { MemorySaver } from "@langchain/langgraph";
import { describe, expect, it } from "vitest";
import { call, harness } from "./harness.js";

const use = (name: string, input?: object) => call("use_tool", { name, input });

describe("toolsOnDemand", () => {
  it("lists or describes every tool, with the same definitions in each request", async () => {
    const all = await harness();
    await all.ask({ text: "Hi" });
    const { ask, fake } = await harness({ toolsOnDemand: true });
    await ask({ text: "Hi" });
    const toolsOf = (raw = ""): { name: string; description: string }[] => JSON.parse(raw).tools;
    const listed = toolsOf(fake.requests[0]?.raw).map(({ name }) => name);
    const hidden = toolsOf(all.fake.requests[0]?.raw).filter(({ name }) => !listed.includes(name));
    expect(hidden.length).toBeGreaterThan(15);
    for (const { name, description } of hidden) {
      expect(fake.requests[0]?.raw).toContain(name);
      expect(await ask(use(name))).toContain(description);
    }
    expect(new Set(fake.requests.map(({ raw }) => JSON.stringify(toolsOf(raw)))).size).toBe(1);
  });

  it("runs a tool, a sub-agent's too, and checks its input", async () => {
    const { ask } = await harness({ toolsOnDemand: true });
    expect(await ask(use("finalize", { answer: "42" }))).toBe("42");
    expect(await ask(use("diff_contexts", { a: 1 }))).toMatch(/expected string/i);
    const job = { description: JSON.stringify(use("list_contexts", {})), subagent_type: "general-purpose" };
    expect(await ask(use("task", job))).toBe("No context is loaded.");
  });

  it("is no way around approval", async () => {
    const options = { toolsOnDemand: true, checkpointer: new MemorySaver(), interruptOn: { write_file: true } };
    const { ask } = await harness(options);
    expect(await ask(use("save_session", {}), "a")).toContain('has no tool "save_session"');
    expect(await ask(use("write_file", { file_path: "/a", content: "" }), "b")).toContain('has no tool "write_file"');
  });
});
