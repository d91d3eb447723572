import { type CodeBlock, codeBlocks } from "./code-blocks.js";

/** Blocks that usually stand beside the code: how to run it, its data and what it prints. */
const ASIDE = /^(?:sh|bash|shell|console|text|txt|plaintext|output|log|json)$/;
const DEFINITION =
  /\b(?:def|class|function|func|fn|fun|struct|interface) \w|= ?(?:async )?(?:\([^()\n]{0,200}\)|\w{1,80}) ?=>/;
const TEST = /^(?:(?:describe|test|it)\(|def test_|import (?:unittest|pytest))/m;
const KEYWORD =
  /^(?:(?:async|export|public|private|static|pub) )*(?:def|class|function|func|fn|import|const|let|var|package|#include|SELECT|CREATE|INSERT|UPDATE|return)\b|^from \S+ import |^#!|^@\w/;
const CODE_SHAPE =
  /^[\w.[\]]{1,80}(?: ?[-+:]?= ?\S|\(.*\)$)|^(?:if|for|while|try|with)\b.*[:{]$|[;{}]$|^(?:end|[)\]]+)$/;

/** A line that starts like a sentence, or has three plain words. */
const PROSE = /^(?:\p{Lu}\p{Ll}*(?:[.,:!']| \p{Ll})|\p{Ll}+ \p{Ll}+ \p{Ll}+\b|\p{Lo})/u;
/** As in "Fix this: def add(a, b): ...". */
const LEAD_IN = /^(\p{L}[\p{L} ,']{1,200}[:?]) (?=def |function |class |const |func |fn )/u;

const isCodeLine = (line: string): boolean => KEYWORD.test(line.trim()) || CODE_SHAPE.test(line.trim());

export interface FoundCode extends CodeBlock {
  /** How many other blocks of code the text had. */
  others: number;
}

/** The main piece of code in a prompt or a reply. `previous` is code that the text may repeat before its new version. */
export function findCode(text: string, previous?: string): FoundCode | undefined {
  let blocks = codeBlocks(text).filter(({ code }) => code.trim());
  const preferences = [
    (block: CodeBlock) => !ASIDE.test(block.language),
    // A usage example or a test is often longer than the code that it calls.
    (block: CodeBlock) => DEFINITION.test(block.code),
    (block: CodeBlock) => !TEST.test(block.code),
    (block: CodeBlock) => block.code.trim() !== previous?.trim(),
  ];
  for (const preferred of preferences) if (blocks.some(preferred)) blocks = blocks.filter(preferred);
  if (blocks.length === 0) return unfencedCode(text);
  const longest = blocks.reduce((best, block) => (block.code.length >= best.code.length ? block : best));
  return { ...longest, others: blocks.length - 1 };
}

/** All but the sentences before and after the code. A line of doubtful kind is kept. */
function unfencedCode(text: string): FoundCode | undefined {
  const lines = (/```([^`\n]+)```/.exec(text)?.[1] ?? text).replace(LEAD_IN, "$1\n").split("\n");
  const first = lines.findIndex(isCodeLine);
  if (first < 0) return undefined;
  const last = lines.findLastIndex(isCodeLine);
  const start = lines.findLastIndex((line, index) => index < first && PROSE.test(line)) + 1;
  const end = lines.findIndex((line, index) => index > last && PROSE.test(line));
  const code = lines.slice(start, end < 0 ? undefined : end).join("\n");
  return { code: code.replace(/^\s*\n/, "").trimEnd(), language: "", closed: true, others: 0 };
}

/** The code in a model's reply, as `enhance` takes it: the main fenced block, else the lines that read as code. */
export const extractCode = (reply: string): string => findCode(reply)?.code ?? reply.trim();
