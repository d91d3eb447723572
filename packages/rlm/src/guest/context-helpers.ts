import { forgetContext, host, type Pattern, patternParts, type Source, scan, textOf } from "./host.js";

const MAX_CITED_CHARS = 2_000;

export const peek = (start = 0, end = start + 2_000): string => scan("slice", undefined, start, end);

export const lines = (first = 1, last?: number): string => scan("lines", undefined, first, last ?? null);

export function search(pattern: Pattern, { context_lines = 0, max_results = 50 } = {}) {
  const { total, hits } = scan("search", undefined, ...patternParts(pattern), context_lines, max_results);
  // Otherwise `search(pattern).length` would pass for a count.
  if (total > hits.length) host("print", `[search gave ${hits.length} of ${total} matching lines; grep gives all.]`);
  return hits;
}

export const semantic_search = (query: string, top_k = 5) => scan("rank", undefined, String(query), top_k);

export const chunk = (size: number, overlap = 0, text?: Source): string[] => scan("chunk", text, size, overlap);

export function cite(snippet: string, note = ""): number {
  const line = typeof snippet === "string" && snippet !== "" ? scan("locate", undefined, snippet) : 0;
  if (line === 0) throw new Error("cite needs text that is in the context, word for word.");
  host("cite", line, snippet.slice(0, MAX_CITED_CHARS), String(note).slice(0, MAX_CITED_CHARS));
  return line;
}

export function ctx_append(text: Source = "", separator = "\n"): void {
  const last = scan("slice", undefined, -1, Number.MAX_SAFE_INTEGER);
  host("append", (last === "" || last === separator ? "" : String(separator)) + textOf(text));
  forgetContext();
}
