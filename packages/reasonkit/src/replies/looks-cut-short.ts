import { codeBlocks } from "./code-blocks.js";

/** Shorter lines are often titles, labels or one-word answers, which need no full stop. */
const SENTENCE_CHARS = 60;

/** Whether a reply ends inside a code block or in the middle of a sentence. A model function gives no finish reason. */
export function looksCutShort(reply: string): boolean {
  if (codeBlocks(reply).at(-1)?.closed === false) return true;
  const text = reply.trimEnd();
  const line = text.slice(text.lastIndexOf("\n") + 1).trim();
  if (/(?:[,(]| (?:and|the|of|because|with))$/.test(line)) return true;
  const isProse = line.length > SENTENCE_CHARS && !/^(?:[-*#|]|\d+[.)])/.test(line) && !/:\/\/\S{0,500}$/.test(line);
  return isProse && /[.!?。] ?\p{L}/u.test(text) && /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Han}]$/u.test(line);
}
