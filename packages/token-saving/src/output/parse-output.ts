import type { Action } from "@rb/text";
import type { ToolCall } from "@rb/types";
import { actionOf } from "./action-of.js";
import { folderHeadings } from "./folder-headings.js";
import { isDiffHeader, type Line, readLines } from "./read-lines.js";
import { type Structure, splitPassages } from "./split-passages.js";

/** `text` is everything else: documents, and the replies of tools that have nothing to do with code. */
export type OutputKind = "code" | "search" | "listing" | "log" | "text";

/** A tool result, read once. */
export interface Output {
  readonly lines: readonly Line[];
  readonly kind: OutputKind;
  readonly chars: number;
  readonly action: Action["kind"];
  /** The call asked for these very lines, and not for a whole file. */
  readonly isRange: boolean;
  /** The files that the call names. */
  readonly paths: readonly string[];
  /** Of a recursive listing, the folder that each heading opens. Otherwise empty. */
  readonly folders: ReadonlyMap<number, string>;
  /** Worked out on demand: most results are never cut. */
  structure(): Structure;
}

const PATH_LINE = /^(?:[\w.@+~/\\-]{1,300}|[-dl][rwxsStT-]{9}.*|[│├└─ ]{3,80}\S+)$/;
const CODE_LINE =
  /^\s*(?:def|class|import|from|return|if|elif|else|for|fn|let|const|pub|self\.\w+|func|function)\b|[;{}]$|^ {4,40}[\w.]+(?: = |\()/;
const RANGE_COMMAND = /\bsed -n|\b(?:head|tail) -| -[ABC] ?\d/;
const RANGE_FIELD = /offset|limit|range|line|^-[ABC]$/i;
const JSON_START = /^\s*(?:\[\s*)?\{\s*"/;
const DOCUMENT = /\.(?:md|mdx|rst|txt|adoc|csv|tsv)$|(?:^|\/)README$/i;
const NO_FOLDERS: Output["folders"] = new Map();
const NO_STRUCTURE: Structure = { passages: [], defined: new Map(), prose: [] };

export function parseOutput(text: string, call: ToolCall | undefined): Output {
  const action = actionOf(call);
  const isFileTool = action.kind === "read" && action.command === undefined;
  const lines = readLines(text, !isFileTool);
  const isData = JSON_START.test(text.slice(0, 200)) && /[\]}]\s*$/.test(text.slice(-20));
  const kind = isData && !readsFile(action) ? "text" : kindOf(lines, action);
  let known = kind === "code" ? undefined : NO_STRUCTURE;
  const structure = (): Structure => (known ??= splitPassages(lines));
  const fields = typeof call?.input === "object" ? Object.keys(call.input ?? {}) : [];
  const isRange = action.command ? RANGE_COMMAND.test(action.command) : fields.some((field) => RANGE_FIELD.test(field));
  const folders = kind === "listing" ? folderHeadings(lines) : NO_FOLDERS;
  return { isRange, lines, folders, structure, kind, chars: text.length, action: action.kind, paths: action.paths };
}

const readsFile = ({ kind, paths }: Action): boolean => kind === "read" && paths.some((path) => /\.\w+$/.test(path));

function kindOf(lines: readonly Line[], action: Action): OutputKind {
  const filled = lines.filter(({ body }) => body);
  const share = (test: (line: Line) => unknown): number => filled.filter(test).length / filled.length;
  const does = (...kinds: Action["kind"][]): boolean => action.parts.some(({ kind }) => kinds.includes(kind));
  const runs = does("run", "test");
  if (does("search") && !runs && folderHeadings(lines).size > 2) return "listing";
  if (does("search") && share(({ path }) => path) > 0.4) return "search";
  if (
    !readsFile(action) &&
    (does("search") || action.paths.length > 0) &&
    !runs &&
    share(({ text }) => PATH_LINE.test(text)) > 0.6
  )
    return "listing";
  if (action.kind === "read" && action.paths.length > 0) {
    if (action.paths.every((path) => DOCUMENT.test(path))) return "text";
    return action.paths.every((path) => /\.(?:log|out)$/.test(path)) ? "log" : "code";
  }
  const isCode = share(({ body }) => CODE_LINE.test(body.slice(0, 200).replace(/^[+-]/, " "))) > (runs ? 0.4 : 0.15);
  if (isCode && !(runs && !does("read", "search") && lines.some(({ isError }) => isError))) return "code";
  if (lines.some(isDiffHeader)) return "code";
  if (runs) return "log";
  if (does("edit") || (does("search") && share(({ number }) => number) > 0.5)) return "code";
  return action.command === undefined ? "text" : "log";
}
