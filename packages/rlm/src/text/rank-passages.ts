import { bm25, words } from "@rb/text";
import { eachChunk } from "./chunks.js";
import { collect } from "./collect.js";
import { lineAt } from "./lines.js";

const PASSAGE_CHARS = 1_000;
/** Splitting text into words is slow, so of a big text only this many passages get a full score. */
const CANDIDATES = 500;
const MAX_TERMS = 32;

export interface Passage {
  readonly line: number;
  readonly score: number;
  readonly text: string;
}

/** The passages of `text` that best match the words of `query`, best first. */
export function rankPassages(text: string, query: string, topK: number): Passage[] {
  const passages = collect(eachChunk(text, PASSAGE_CHARS), (chunk) => chunk);
  const terms = [...new Set(words(query.slice(0, PASSAGE_CHARS)))].slice(0, MAX_TERMS);
  // A stem may differ from its word in the last letter, as "retri" does from "retry".
  const stems = terms.map((term) => ({ start: term.length > 4 ? term.slice(0, -1) : term, holders: 0 }));
  const held = passages.map((passage) => {
    const lower = passage.text.toLowerCase();
    const found = stems.filter(({ start }) => lower.includes(start));
    for (const stem of found) stem.holders++;
    return { passage, found };
  });
  const rough = held.map(({ passage, found }) => ({
    passage,
    weight: found.reduce((sum, { holders }) => sum + Math.log(1 + passages.length / holders), 0),
  }));
  const candidates = rough.sort((a, b) => b.weight - a.weight).slice(0, CANDIDATES);
  const scores = bm25(
    query.slice(0, PASSAGE_CHARS),
    candidates.map(({ passage }) => passage.text),
  );
  return candidates
    .map(({ passage }, index) => ({ passage, score: scores[index] ?? 0 }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, topK)
    .map(({ passage, score }) => ({ line: lineAt(text, passage.start), score, text: passage.text }));
}
