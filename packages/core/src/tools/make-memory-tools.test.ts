import { makeMemoryTools } from "@rb/core";
import type { Tool } from "@rb/types";
import { expect, it, vi } from "vitest";

const memoryGiving = (id: string | null) => ({
  store: vi.fn(async () => id),
  formatRecall: vi.fn(async () => "recalled"),
});
const graph = { formatImpact: (file: string) => `impact of ${file}` };
const names = (tools: Tool[]) => tools.map(({ name }) => name);
const call = async (tool: Tool | undefined, input: unknown) => tool?.run(tool.input.parse(input));

it("offers the tools that have a source and are not turned off", () => {
  const memory = memoryGiving("id");
  expect(names(makeMemoryTools(memory))).toEqual(["recall_findings", "store_finding"]);
  expect(names(makeMemoryTools(memory, graph, { enableStore: false }))).toEqual(["recall_findings", "impact_analysis"]);
  expect(names(makeMemoryTools(memory, graph, { enableRecall: false, enableImpact: false }))).toEqual([
    "store_finding",
  ]);
  expect(names(makeMemoryTools(null, graph))).toEqual(["impact_analysis"]);
});

it("passes on the model's input and the recall options", async () => {
  const memory = memoryGiving("f1");
  const [recall, store, impact] = makeMemoryTools(memory, graph, { recallTopK: 2 });
  expect(await call(recall, { query: "dates" })).toBe("recalled");
  expect(memory.formatRecall).toHaveBeenCalledWith("dates", { topK: 2, scoreThreshold: 0.25 });
  expect(await call(store, { content: "A fact", file_path: "a.py" })).toBe("Saved as f1.");
  expect(memory.store).toHaveBeenCalledWith("A fact", { filePath: "a.py", findingType: "note" });
  expect(await call(impact, { file_path: "a.py" })).toBe("impact of a.py");
});

it("never tells the model that a lost finding was saved", async () => {
  const [, store] = makeMemoryTools(memoryGiving(null));
  await expect(call(store, { content: "A fact" })).rejects.toThrow("memory is unavailable");
  await expect(call(store, { content: " " })).rejects.toThrow("content is blank");
});

it("names a bad option, and options given in the graph's place", () => {
  expect(() => makeMemoryTools(memoryGiving("id"), null, { recallThreshold: 25 })).toThrow(/recallThreshold/);
  expect(() => makeMemoryTools(memoryGiving("id"), { recallTopK: 3 } as never)).toThrow(/"graph"/);
});
