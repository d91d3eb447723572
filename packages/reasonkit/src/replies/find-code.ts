import { type CodeBlock, codeBlocks } from "./code-blocks.js";

/** Blocks that usually stand beside the code: how to run it, its data and what it prints. */
const ASIDE = /^(?:sh|bash|shell|console|text|txt|plaintext|output|log|json)$/;
const KEYWORD =
  /^(?:(?:async|export|public|private|static|pub) )*(?:def|class|function|func|fn|import|const|let|var|package|#include|SELECT|CREATE|INSERT|UPDATE|return)\b|^from \S+ import |^#!|^@\w/;
const CODE_SHAPE =
  /^[\w.[\]]{1,80}(?: ?[-+:]?= ?\S|\(.*\)$)|^(?:if|for|while|try|with)\b.*[:{]$|[;{}]$|^(?:end|[)\]]+)$/;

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
    (block: CodeBlock) => block.code.trim() !== previous?.trim(),
  ];
  for (const preferred of preferences) if (blocks.some(preferred)) blocks = blocks.filter(preferred);
  if (blocks.length === 0) return unfencedCode(text);
  const longest = blocks.reduce((best, block) => (block.code.length >= best.code.length ? block : best));
  return { ...longest, others: blocks.length - 1 };
}

/** From the first line that reads as code to the last. */
function unfencedCode(text: string): FoundCode | undefined {
  const lines = text.split("\n");
  const first = lines.findIndex(isCodeLine);
  if (first < 0) return undefined;
  const last = lines.findLastIndex((line) => isCodeLine(line) || /^(?: {2}|\t)\s*\S/.test(line));
  const code = lines
    .slice(first, last + 1)
    .join("\n")
    // As in "Fix this: def add(a, b): ...".
    .replace(/^[A-Z][\p{L} ,']{1,200}[:?] (?=def |function |class |const |func |fn )/u, "");
  return { code: code.trimEnd(), language: "", closed: true, others: 0 };
}
