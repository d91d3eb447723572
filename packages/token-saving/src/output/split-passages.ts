import { longWordsIn, looksLikeCode } from "./names-in.js";
import type { Line } from "./read-lines.js";
import { keyOf } from "./word-keys.js";

/** A stretch of source code that is kept or cut as one. Names are given by their keys. */
export interface Passage {
  /** Indexes into the lines; `to` is exclusive. */
  readonly from: number;
  readonly to: number;
  /** The innermost definition around it, if any. */
  readonly owner: number;
  /** It is all comment or docstring. */
  readonly isComment: boolean;
  /** The class or function around `owner`, if any. */
  readonly outer: number;
  readonly isImports: boolean;
  /** Its identifiers that few other passages have. */
  readonly names: readonly number[];
}

const MODIFIERS =
  "(?:(?:export|default|pub(?:\\(\\w+\\))?|public|private|protected|static|async|abstract|final|unsafe) ){0,4}";
const DEFINITIONS = [
  new RegExp(
    `^${MODIFIERS}(?:def|class|function\\*?|fn|func(?: \\([^)]{1,80}\\))?|struct|enum|trait|interface|impl(?:<[^>]{1,60}>)?|module) (\\w+)(?: ?[(<:{]| (?:extends|implements|for) |$)`,
  ),
  new RegExp(
    `^${MODIFIERS}(?:const|let) (\\w+)(?:: [^=]{1,80})? = (?:async )?(?:function\\b|\\([^)]{0,120}\\)[^=]{0,60}=>)`,
  ),
  /^(?!(?:if|else|for|while|switch|catch|return|match|new|await)\b)(?:[\w<>[\],*&:]{1,60} ){0,5}[*&#]?(\w+)\([^;]{0,200}\)[^;=(]{0,80}\{$/,
];
const MAY_DEFINE = /^[a-z]{2,9}[ (<*]|\{$/;
const COMMENT = /^(?:#(?![[!]|include|define|if|endif)|\/\/|\/\*|\*(?: |\/|$))/;
const SENTENCE =
  / (?!(?:in|is|if|or|and|not|for|else|as|import) )[a-z]+ (?!(?:in|is|if|or|and|not|for|else|as|import) )[a-z]+ [a-z]/;
const MODULE_DOC = /^[A-Z][\w-]* [\w-]+ [a-z]/;
const IMPORT = /^(?:import |from \S+ import |use \w|#include )/;
const MIN_COMMENT_LINES = 4;
const MIN_LINES = 8;
const MAX_LINES = 24;

/** The name that a line of code defines, if any. */
export function definedName(body: string): string | undefined {
  const code = body.trimStart().slice(0, 300);
  if (!MAY_DEFINE.test(code)) return undefined;
  for (const pattern of DEFINITIONS) {
    const name = pattern.exec(code)?.[1];
    if (name) return name;
  }
  return undefined;
}

export interface Structure {
  readonly passages: readonly Passage[];
  /** The name that a line defines, by the line's index. */
  readonly defined: ReadonlyMap<number, string>;
  /** Flags the lines that are comment, docstring or a sentence in a string. */
  readonly prose: readonly boolean[];
}

/** Splits source code, in any language, at definitions, long comments and blank lines. */
export function splitPassages(lines: readonly Line[]): Structure {
  const { comments, prose } = findComments(lines);
  const defined = new Map<number, string>();
  const starts: { from: number; owner: string; outer: string }[] = [];
  const open: { name: string; indent: number }[] = [];
  lines.forEach(({ body }, index) => {
    const code = body.trimStart();
    const indent = body.length - code.length;
    const name = comments[index] ? undefined : definedName(code);
    if (!comments[index] && /^[\w@]/.test(code)) while (indent <= (open.at(-1)?.indent ?? -1)) open.pop();
    if (name) {
      open.push({ name, indent });
      defined.set(index, name);
    }
    const owner = open.at(-1)?.name ?? "";
    const current = starts.at(-1);
    const length = index - (current?.from ?? 0);
    const isBreak = length >= MAX_LINES || (length >= MIN_LINES && !lines[index - 1]?.body);
    if (owner !== current?.owner || name || comments[index] !== comments[index - 1] || isBreak)
      starts.push({ from: index, owner, outer: open.at(-2)?.name ?? "" });
  });

  const spread = new Map<number, number>();
  const passages = starts.map(({ from, owner, outer }, index) => {
    const to = starts[index + 1]?.from ?? lines.length;
    const text = lines
      .slice(from, to)
      .map((line) => line.text)
      .join("\n");
    const names = [...new Set(longWordsIn(text).filter(looksLikeCode).map(keyOf))];
    const isImports = lines.slice(from, to).some(({ body }) => IMPORT.test(body));
    for (const name of names) spread.set(name, (spread.get(name) ?? 0) + 1);
    return { from, to, owner: keyOf(owner), outer: keyOf(outer), isComment: comments[from] === true, isImports, names };
  });
  const rare = Math.max(4, passages.length / 8);
  for (const passage of passages) passage.names = passage.names.filter((name) => (spread.get(name) ?? 0) <= rare);
  return { passages, defined, prose };
}

/** `comments` flags the inside of long comments and docstrings: their first line says what the thing is for. */
function findComments(lines: readonly Line[]): { comments: boolean[]; prose: boolean[] } {
  const prose: boolean[] = [];
  const flags = lines.map(() => false);
  let inDocstring = false;
  let start = 0;
  let lastCode = "";
  lines.forEach(({ body }, index) => {
    const code = body.trimStart();
    const quotes = code.includes('"""') ? code.split('"""').length - 1 : 0;
    // A view may begin inside a docstring, so quotes open one only where a docstring can stand.
    const opens =
      !inDocstring &&
      quotes === 1 &&
      /^r?"""/.test(code) &&
      (lastCode.endsWith(":") || code.length > 4 || MODULE_DOC.test(lines[index + 1]?.body ?? ""));
    const isComment = inDocstring || opens || COMMENT.test(code);
    prose.push(isComment || SENTENCE.test(code.slice(0, 200)));
    if (opens && code.length <= 4) start = index + 1;
    if (quotes > 0) inDocstring = opens;
    if (code) lastCode = code;
    if (isComment && index < lines.length - 1) return;
    if (index - start > MIN_COMMENT_LINES) flags.fill(true, start + 1, index - 1);
    start = index + 1;
  });
  return { comments: flags, prose };
}
