import { words } from "./words.js";

/** How alike two texts' words are, from 0 (none shared) to 1 (the same words, in any order). It is symmetric. */
export function similarity(a: string, b: string): number {
  const [first, second] = [new Set(words(a)), new Set(words(b))];
  if (first.size === 0 || second.size === 0) return a.trim() === b.trim() ? 1 : 0;
  let shared = 0;
  for (const word of first) if (second.has(word)) shared++;
  return shared / Math.sqrt(first.size * second.size);
}
