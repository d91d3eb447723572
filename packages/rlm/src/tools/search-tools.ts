import { head } from "@rb/text";
import picomatch from "picomatch";
import { z } from "zod";
import { MAX_FILE_BYTES } from "../files/folder-files.js";
import { decodeText } from "../files/read-text.js";
import type { Session } from "../session/session.js";
import { type Hit, MAX_CONTEXT_LINES } from "../text/search-lines.js";
import { context_id, sessionTool } from "./session-tool.js";

const MAX_SEARCHED_FILES = 20_000;

const searchShape = {
  pattern: z.string().describe("A JavaScript regular expression, matched line by line"),
  ignore_case: z.boolean().default(false),
  context_lines: z.int().min(0).max(MAX_CONTEXT_LINES).default(0),
  max_results: z.int().min(1).max(500).default(20),
};
type Search = z.output<z.ZodObject<typeof searchShape>>;

const find = (session: Session, text: string, search: Search, signal?: AbortSignal) =>
  session.scan(
    "search",
    text,
    [search.pattern, search.ignore_case ? "i" : "", search.context_lines, search.max_results],
    signal,
  );

const showHit = (label: string, { line, text, before, after }: Hit): string =>
  [
    ...before.map((text, at) => `  ${line - before.length + at}- ${text}`),
    `${label}${line}: ${text}`,
    ...after.map((text, at) => `  ${line + at + 1}- ${text}`),
  ].join("\n");

const showTotal = (total: number, shown: number): string =>
  `${total} matching ${total === 1 ? "line" : "lines"}${shown < total ? `, ${shown} shown` : ""}`;

async function searchContext(session: Session, contextId: string, search: Search, signal?: AbortSignal) {
  const { total, hits } = await find(session, session.contexts.get(contextId).text, search, signal);
  const shown = hits.map((hit) => {
    const found = {
      contextId,
      source: "search",
      pattern: head(search.pattern, 400),
      line: hit.line,
      snippet: hit.text,
    };
    return showHit(`${session.notebook.addEvidence(found)} `, hit);
  });
  return [`${showTotal(total, hits.length)} in "${contextId}"`, ...shown].join("\n");
}

export const searchTools = [
  sessionTool({
    name: "search_context",
    profile: "core",
    description: "Search a context by regular expression. Gives the exact count of matching lines, and the first ones.",
    input: z.object({ ...searchShape, context_id }),
    run: (session, search, signal) => searchContext(session, search.context_id, search, signal),
  }),
  sessionTool({
    name: "semantic_search",
    profile: "core",
    description:
      "Find the passages of a context that best match some words, in any order or form. It knows no synonyms.",
    input: z.object({ query: z.string(), top_k: z.int().min(1).max(50).default(5), context_id }),
    async run(session, { query, top_k, context_id: contextId }, signal) {
      const passages = await session.scan("rank", session.contexts.get(contextId).text, [query, top_k], signal);
      const shown = passages.map(({ line, text }) => {
        const found = { contextId, source: "semantic_search", pattern: head(query, 400), line, snippet: text };
        return `${session.notebook.addEvidence(found)} from line ${line}:\n${text.trimEnd()}`;
      });
      return shown.join("\n\n") || "No passage has those words.";
    },
  }),
  sessionTool({
    name: "cross_context_search",
    profile: "reasoning",
    description: "Search every context by regular expression. max_results applies to each.",
    input: z.object(searchShape),
    async run(session, search, signal) {
      const results: string[] = [];
      for (const { id } of session.contexts.all()) results.push(await searchContext(session, id, search, signal));
      return results.join("\n\n") || "No context is loaded.";
    },
  }),
  sessionTool({
    name: "rg_search",
    profile: "reasoning",
    needsFiles: true,
    description: "Search text files by regular expression, without loading them.",
    input: z.object({
      ...searchShape,
      path: z.string().default(".").describe("A file or folder"),
      glob: z.string().optional().describe("Only such files, as in *.ts or src/**/*.py"),
      load_context_id: z.string().optional().describe("Also keep the result as this context"),
    }),
    async run(session, { path, glob, load_context_id, ...search }, signal) {
      let paths = await session.files.list(path);
      if (glob) {
        const { source } = picomatch.makeRe(glob.includes("/") ? glob : `**/${glob}`, { dot: true });
        paths = await session.scan("keep", "", [paths, source], signal);
      }
      if (paths.length > MAX_SEARCHED_FILES) {
        throw new Error(`${paths.length} files are more than the limit of ${MAX_SEARCHED_FILES}. Narrow path or glob.`);
      }
      const shown: string[] = [];
      let [total, unread] = [0, 0];
      for (const file of paths) {
        const bytes = await session.files.read(file).catch(() => null);
        const text = bytes && decodeText(bytes);
        if (text === null) unread++;
        if (!text) continue;
        const found = await find(session, text, { ...search, max_results: search.max_results - shown.length }, signal);
        total += found.total;
        shown.push(...found.hits.map((hit) => showHit(`${file}:`, hit)));
      }
      const loaded = load_context_id ? [session.load(load_context_id, shown.join("\n"), "rg_search")] : [];
      const searched = `${paths.length - unread} files searched${unread > 0 ? `, ${unread} could not be read as UTF-8 text of at most ${MAX_FILE_BYTES / 1e6} MB` : ""}`;
      return [`${showTotal(total, shown.length)}; ${searched}`, ...loaded, ...shown].join("\n");
    },
  }),
];
