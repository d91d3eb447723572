import { head, preview, tail } from "@rb/text";
import { z } from "zod";
import { eachChunk } from "../text/chunks.js";
import { lineAt, sliceLines } from "../text/lines.js";
import { context_id, sessionTool } from "./session-tool.js";

const PEEK = { chars: 2_000, lines: 50 };
const LISTED_CHUNKS = 100;

export const contextTools = [
  sessionTool({
    name: "load_context",
    profile: "core",
    description: "Keep text as a context, to search and to run code on. It replaces a context of the same name.",
    input: z.object({ content: z.string(), context_id }),
    run: (session, { content, context_id }) => session.load(context_id, content),
  }),
  sessionTool({
    name: "load_file_context",
    profile: "core",
    needsFiles: true,
    description: "Load a text file as a context, without reading it into the conversation. Use it for any big file.",
    input: z.object({ path: z.string(), context_id }),
    run: (session, { path, context_id }) => session.loadFile(context_id, path),
  }),
  sessionTool({
    name: "list_contexts",
    profile: "core",
    description: "List the loaded contexts and their sizes.",
    input: z.object({}),
    run: ({ contexts }) =>
      contexts
        .all()
        .map(({ id }) => contexts.describe(id))
        .join("\n") || "No context is loaded.",
  }),
  sessionTool({
    name: "peek_context",
    profile: "core",
    description: "Read part of a context: characters from 0, without `end`, or lines from 1, with `end`.",
    input: z.object({
      unit: z.enum(["chars", "lines"]).default("chars"),
      start: z.int().min(0).default(0),
      end: z.int().min(0).optional().describe(`Default: ${PEEK.chars} characters or ${PEEK.lines} lines on`),
      context_id,
    }),
    run({ contexts, notebook }, { unit, start, end, context_id }) {
      const { text } = contexts.get(context_id);
      const line = unit === "lines" ? Math.max(start, 1) : lineAt(text, start);
      const snippet =
        unit === "lines"
          ? sliceLines(text, line, end ?? line + PEEK.lines - 1)
          : head(tail(text, text.length - start), (end ?? start + PEEK.chars) - start);
      if (snippet === "") return `Nothing is in that range of ${contexts.describe(context_id)}`;
      return `${notebook.addEvidence({ contextId: context_id, source: "peek", line, snippet })} from line ${line}:\n${snippet}`;
    },
  }),
  sessionTool({
    name: "chunk_context",
    profile: "core",
    description: "Show how a context splits into chunks, as chunk(size, overlap) does in code: ranges and first words.",
    input: z.object({
      chunk_size: z.int().min(100).default(20_000),
      overlap: z.int().min(0).default(0),
      context_id,
    }),
    run({ contexts }, { chunk_size, overlap, context_id }) {
      const listed: string[] = [];
      let count = 0;
      for (const { start, text } of eachChunk(contexts.get(context_id).text, chunk_size, overlap)) {
        if (count < LISTED_CHUNKS) listed.push(`${count}: ${start}-${start + text.length} ${preview(text, 60)}`);
        count++;
      }
      return [`${count} chunks${count > LISTED_CHUNKS ? `; the first ${LISTED_CHUNKS}` : ""}:`, ...listed].join("\n");
    },
  }),
  sessionTool({
    name: "diff_contexts",
    profile: "full",
    description: "Show a unified diff from context a to context b.",
    input: z.object({ a: z.string(), b: z.string(), context_lines: z.int().min(0).max(20).default(3) }),
    async run(session, { a, b, context_lines }, signal) {
      const [before, after] = [session.contexts.get(a).text, session.contexts.get(b).text];
      return (await session.scan("diff", before, [after, context_lines], signal)) || "They are the same.";
    },
  }),
];
