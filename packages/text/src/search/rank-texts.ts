import { COMMON_WORDS } from "./common-words.js";
import { words } from "./words.js";

// The constants come from `bench/recall/patterns.ts`.
const COMMON_WEIGHT = 0.25;
/** In an error message, the name in quotes is what tells it from its neighbours, so it must match whole. */
const QUOTED_WEIGHT = 1.5;
const NAME = /[\p{L}\p{N}_]+(?:[.-][\p{L}\p{N}_]+)*/gu;
const QUOTED_NAME = new RegExp(`['"\`‘](${NAME.source})['"\`’]`, "gu");
const whole = (name: string): string => `=${name.toLowerCase()}`;
/** A text that says less than this cannot be matched in full. */
const MIN_WEIGHT = 2;
/** A long query holds most words somewhere, so a word counts in full only on the line that matches best. */
const CREDIT_ELSEWHERE = 0.3;

/**
 * How far a long query (what an agent has just seen and said) bears out each short text (a pattern's situation), from 0
 * to 1. A text's lines are alternative wordings, and the best one counts. A score depends only on the query and that
 * text, so a gate means the same in any library.
 */
export function rankTexts(query: string, texts: readonly string[]): number[] {
  const linesWith = new Map<string, number[]>();
  for (const [index, line] of query.split("\n").entries()) {
    for (const term of new Set([...words(line), ...(line.match(NAME) ?? []).map(whole)])) {
      const lines = linesWith.get(term) ?? [];
      lines.push(index);
      linesWith.set(term, lines);
    }
  }
  return texts.map((text) => text.split("\n").reduce((best, line) => Math.max(best, shareIn(line, linesWith)), 0));
}

function shareIn(line: string, linesWith: ReadonlyMap<string, readonly number[]>): number {
  const onLine = new Map<number, number>();
  let [total, anywhere, best] = [0, 0, 0];
  for (const [term, weight] of weigh(line)) {
    total += weight;
    anywhere += linesWith.has(term) ? weight : 0;
    for (const index of linesWith.get(term) ?? []) {
      const sum = (onLine.get(index) ?? 0) + weight;
      onLine.set(index, sum);
      best = Math.max(best, sum);
    }
  }
  return (best + CREDIT_ELSEWHERE * (anywhere - best)) / Math.max(total, MIN_WEIGHT);
}

function weigh(line: string): Map<string, number> {
  const weights = new Map(words(line).map((term) => [term, COMMON_WORDS.has(term) ? COMMON_WEIGHT : 1]));
  for (const [, name = ""] of line.matchAll(QUOTED_NAME)) weights.set(whole(name), QUOTED_WEIGHT);
  return weights;
}
