import { createRlmTools, folderFiles } from "@rb/rlm";
import { defineTool } from "@rb/types";
import fc from "fast-check";
import { expect, it } from "vitest";
import { z } from "zod";
import { harness } from "./harness.js";

const files = folderFiles(import.meta.dirname);
const names = (options: Parameters<typeof createRlmTools>[0]) => createRlmTools(options).tools.map(({ name }) => name);

it("has nested profiles that can be adjusted", () => {
  const [core, reasoning, full] = (["core", "reasoning", "full"] as const).map((toolProfile) =>
    names({ files, toolProfile }),
  );
  expect([core?.length, reasoning?.length, full?.length]).toEqual([14, 20, 26]);
  expect(reasoning).toEqual(expect.arrayContaining(core ?? []));
  const adjusted = names({ toolProfile: "core", includeTools: ["run_recipe"], excludeTools: ["think"] });
  expect(["run_recipe", "think", "load_file_context"].map((name) => adjusted.includes(name))).toEqual([
    true,
    false,
    false,
  ]);
  expect(() => names({ excludeTools: ["exec_python"] })).toThrow("excludeTools");
  expect(() => names({ includeTools: ["rg_search"] })).toThrow('needs the "files" option');
});

it("has inputs that are plain JSON Schema objects, with a type for every field", () => {
  function check(schema: z.core.JSONSchema.JSONSchema): void {
    expect(schema.type).toBeTypeOf("string");
    expect(Object.keys(schema).filter((key) => /Of$|^\$ref|^propertyNames|^not$/.test(key))).toEqual([]);
    for (const child of [...Object.values(schema.properties ?? {}), schema.items]) if (child) check(child as never);
  }
  for (const { input } of createRlmTools({ files }).tools) check(z.toJSONSchema(input, { io: "input" }));
});

it("keeps threads apart", async () => {
  const { call, rlm } = harness();
  await call("load_context", { content: "mine" }, { threadId: "a" });
  await call("exec_code", { code: "var secret = ctx" }, { threadId: "a" });
  expect(await call("list_contexts", {}, { threadId: "b" })).toBe("No context is loaded.");
  expect(await call("exec_code", { code: "typeof secret + ctx" }, { threadId: "b" })).toBe("undefined");
  rlm.end("a");
  await expect(call("peek_context", {}, { threadId: "a" })).rejects.toThrow("None is loaded");
});

it("searches, ranks, diffs and records evidence", async () => {
  const filler = "nothing of note here\n".repeat(200);
  const { call } = harness(`${filler}Retrying the payment failed\n${filler}${"x".repeat(900)}KEY${"y".repeat(900)}KEY`);
  expect(await call("search_context", { pattern: "PAYMENT", ignore_case: true, context_lines: 1 })).toBe(
    '1 matching line in "default"\n  200- nothing of note here\n[E1] 201: Retrying the payment failed\n  202- nothing of note here',
  );
  expect(await call("search_context", { pattern: "note", max_results: 1 })).toMatch(/^400 matching lines, 1 shown/);
  expect((await call("search_context", { pattern: "KEY" })).match(/402: [xy]{100}KEY/g)).toHaveLength(2);
  expect(await call("semantic_search", { query: "payments retried", top_k: 1 })).toContain("Retrying the payment");
  await expect(call("search_context", { pattern: "(" })).rejects.toThrow("Invalid regular expression");
  await call("load_context", { content: "a\npayment\n", context_id: "a" });
  await call("load_context", { content: "a\nb\n", context_id: "b" });
  expect(await call("cross_context_search", { pattern: "payment" })).toMatch(
    /1 matching line in "a"[\s\S]*0 .* in "b"/,
  );
  expect(await call("diff_contexts", { a: "a", b: "b" })).toContain("-payment\n+b");
  expect(await call("get_evidence", { context_id: "a" })).toMatch(
    /^1 of 1.*\n\[E\d+\] a:2 \(search payment\) payment$/,
  );
});

it("cuts chunks that cover the text and never split a character", async () => {
  const { call, rlm } = harness();
  const text = fc.string({ unit: fc.constantFrom("abc", "\n", "😀"), minLength: 1, maxLength: 400, size: "max" });
  const property = fc.asyncProperty(text, fc.nat(25), async (text, overlap) => {
    rlm.session().load("default", text);
    let covered = 0;
    for (const [, start, end] of (await call("chunk_context", { chunk_size: 100, overlap })).matchAll(
      /: (\d+)-(\d+)/g,
    )) {
      const chunk = text.slice(Number(start), Number(end));
      expect([Number(start) <= covered, chunk.length <= 100, chunk.isWellFormed()]).toEqual([true, true, true]);
      covered = Number(end);
    }
    expect(covered).toBe(text.length);
  });
  await fc.assert(property, { seed: 3 });
});

it("finalizes with a variable's value, and checks citations", async () => {
  const { call, exec, rlm } = harness("one\ntwo");
  await exec("const total = { n: 2 }");
  await expect(exec("set_final(1)")).rejects.toThrow("set_final is off");
  await expect(call("finalize", { variable: "totl" })).rejects.toThrow('no variable "totl". Variables: total');
  await expect(call("finalize", { answer: "Two [E1]." })).rejects.toThrow("[E1] is not in the evidence");
  await expect(call("finalize", { answer: "total" })).rejects.toThrow("is the name of a variable");
  await expect(call("finalize", {})).rejects.toThrow("either answer or variable");
  expect(rlm.session().takeAnswer()).toBeUndefined();
  await call("peek_context", { unit: "lines", start: 2, end: 2 });
  await call("finalize", { variable: "total", citations: ["E1"] });
  expect([rlm.session().takeAnswer(), rlm.session().takeAnswer()]).toEqual(['{"n":2}', undefined]);
  await call("load_context", { content: "changed" });
  await expect(call("finalize", { answer: "Two [E1]." })).rejects.toThrow("no longer in context");
});

it("takes an answer from code when the sentinel is on", async () => {
  const { exec, rlm } = harness("", { enableFinalSentinel: true });
  await exec("const Final = 42");
  expect(rlm.session().takeAnswer()).toBe("42");
  await expect(exec("set_final('early'); throw 1")).rejects.toThrow("Uncaught 1");
  await exec("1");
  expect(rlm.session().takeAnswer()).toBeUndefined();
});

it("turns another tool's long result into a context", async () => {
  const { call, rlm } = harness(undefined, { autoLoadThreshold: 1_000, autoLoadPreviewChars: 5 });
  const input = z.object({ size: z.int() });
  const tool = rlm.withAutoLoad(
    defineTool({ name: "dump", description: "", input, run: ({ size }) => "x".repeat(size) }),
  );
  expect(await tool.run({ size: 1_000 })).toHaveLength(1_000);
  const [, context_id] = /"(dump_\w+)": 1001 characters[\s\S]*\nx{5}$/.exec(await tool.run({ size: 1_001 })) ?? [];
  expect(await call("peek_context", { context_id, start: 999 })).toMatch(/\nxx$/);
});

it("tracks notes and tasks, and only lowers limits, for one thread", async () => {
  const { call } = harness("x".repeat(1_000));
  await call("think", { question: "Which host?" });
  await call("rlm_tasks", { action: "add", title: "Count" });
  expect(await call("evaluate_progress", { current_understanding: "Little", confidence: 0.2 })).toContain(
    "tasks are open",
  );
  expect(await call("rlm_tasks", { action: "update", task_id: 1 })).toBe("1. [done] Count");
  expect(await call("summarize_so_far")).toMatch(/Which host\?\nConfidence 0.2: Little\nTasks:\n1. \[done\]/);
  expect(await call("rlm_tasks", { action: "clear" })).toBe("There are no tasks.");
  await expect(call("configure_rlm", { max_output_chars: 200, max_sub_queries: 201 })).rejects.toThrow(
    "cannot be raised",
  );
  await call("configure_rlm", { max_output_chars: 300, max_sub_queries: 3 });
  expect(await call("peek_context")).toMatch(/^[\s\S]{250,270}\[Cut at 300 characters/);
  expect(await call("get_status")).toContain("3 left");
  expect(await call("get_status", {}, { threadId: "other" })).toContain("200 left");
});
