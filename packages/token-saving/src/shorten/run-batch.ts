import type { CacheRates } from "@rb/types";
import type { History } from "../history/history.js";
import { CUT, type Result, SHOWN } from "../history/result.js";
import type { SavingInput } from "../saving-input.js";
import { BUDGETS } from "../select/budgets.js";
import { selectLines } from "../select/select-lines.js";
import { MIN_CHARS, outline, type Setting, shortenNew } from "./shorten.js";

const CHARS_PER_TOKEN = 3.5;
const NEARLY_FULL = 0.8;
/** The least share of the window that is worth a rewrite to free. */
const ROOM_SHARE = 0.01;
/** Results up to this age are weighed on every call. Older ones are weighed now and then, to keep long runs cheap. */
const YOUNG = 6;
const IN_HAND_CALLS = 10;
/** The share of the cut text that is really saved, once an index stands in for it. */
const YIELD = 0.8;
const MARKER_CHARS = 80;
/** A batch must promise at least the price of this many fresh characters. */
const MIN_GAIN = 50;

/** An old result, and what it could become. */
interface Candidate {
  readonly result: Result;
  readonly kept: Uint8Array;
  /** Its lines that later markers point at. */
  readonly pinned: Set<number>;
  /** An estimate, in characters. */
  saving: number;
}

const sumOf = (sizes: readonly number[]): number => sizes.reduce((sum, size) => sum + size, 0);

/** Outlines old results, if the cache prices say that it pays, the cache is cold, or the window is nearly full. */
export function runBatch(editable: readonly Result[], input: SavingInput, setting: Setting): void {
  const { history } = setting;
  const { sizes, interests } = history;
  const windowChars = (input.contextWindow ?? Infinity) * CHARS_PER_TOKEN;
  // The newest reply counts as sent, but no request has held it yet, so it goes into the cache now either way.
  const cached = input.messages[input.sent - 1]?.role === "assistant" ? input.sent - 1 : input.sent;
  const chars = sumOf(sizes);
  const isTight = chars > windowChars * NEARLY_FULL;
  // A tight window is searched again only once it has filled by another step.
  const step = windowChars * ROOM_SHARE;
  const hasFilled = Math.floor(chars / step) > Math.floor((chars - sumOf(sizes.slice(cached))) / step);
  const isForced = input.cacheExpired || (isTight && (hasFilled || input.shortened.size === 0));
  const weighsAll = isForced || interests.now % Math.max(4, interests.now >> 4) === 0;
  // An agent often reads a file, reproduces the fault, and only then edits what it read.
  const inHand = editable.findLast(({ output }) => output.action === "edit" || isCodeRead(output));
  const ripe = editable.filter((result) => {
    const age = interests.now - result.turn;
    if (result === inHand && isCodeRead(result.output) && age < IN_HAND_CALLS && !isTight) return false;
    return result.index < input.sent && (weighsAll || age <= YOUNG) && isRipe(result, age, isTight);
  });
  const atMost = ripe.map((result) => ({ result, saving: mostSaved(result) }));
  if ((isForced || isTight ? atMost : bestPaying(atMost, history, cached, input.rates)).length === 0) return;
  const candidates = candidatesOf(ripe, history, isTight);
  const worthwhile = [...candidates.values()].filter(({ saving }) => saving > MARKER_CHARS);
  const makesRoom = isTight && worthwhile.reduce((sum, { saving }) => sum + saving, 0) > step;
  const batch = new Set(
    makesRoom || input.cacheExpired ? worthwhile : bestPaying(worthwhile, history, cached, input.rates),
  );

  let hasBegun = false;
  for (const result of batch.size > 0 ? editable : []) {
    const candidate = candidates.get(result);
    const isBroken: boolean = hasBegun && !history.keepsClaims(result);
    if (!isBroken && !(candidate && batch.has(candidate))) continue;
    const before = result.text;
    history.withdraw(result);
    const text = candidate ? outline(result, candidate.kept, candidate.pinned, setting) : shortenNew(result, setting);
    // A rewrite that falls far short of its estimate would not pay for the cache that it breaks.
    const isTaken: boolean = isBroken || before.length - text.length > (hasBegun ? 0 : (candidate?.saving ?? 0) / 4);
    history.show(result, isTaken ? text : before);
    hasBegun ||= isTaken;
  }
}

const isCodeRead = ({ kind, action }: Result["output"]): boolean => kind === "code" && action === "read";

function isRipe({ text, treatment, output: { kind } }: Result, age: number, isTight: boolean): boolean {
  if (text.length < MIN_CHARS || treatment === "Rewritten" || treatment?.match(/terse/i)) return false;
  if (isTight) return age >= 1;
  return age >= BUDGETS[kind].ripeAge && (treatment !== "Outlined" || kind === "code");
}

/** A quick ceiling, which spares most calls the choosing of lines. Only code is ever cut to far below its budget. */
const mostSaved = ({ text, output: { kind } }: Result): number =>
  Math.max(0, (text.length - (kind === "code" ? 0 : BUDGETS[kind].old / 2)) * YIELD - MARKER_CHARS);

function candidatesOf(ripe: readonly Result[], history: History, isTight: boolean): Map<Result, Candidate> {
  const { interests, copies, results } = history;
  const candidates = new Map<Result, Candidate>();
  for (const result of ripe) {
    const { output, fates, turn } = result;
    const isGone = (index: number): boolean => fates[index] === CUT;
    const kept = selectLines({ output, interests, age: interests.now - turn, isFree: () => false, isGone, isTight });
    if (output.kind === "code")
      for (let index = 0; index < kept.length; index++) if (fates[index] === CUT) kept[index] = 0;
    candidates.set(result, { result, kept, pinned: new Set(), saving: 0 });
  }
  for (const result of results.slice(results.lastIndexOf(ripe[0] as Result))) {
    const wanted = candidates.get(result)?.kept;
    for (const claim of result.claims) {
      const copy = copies.resolve(result, claim);
      const pinned = copy && candidates.get(copy.source as Result)?.pinned;
      for (let offset = 0; pinned && offset < claim.length; offset++)
        if (wanted?.[claim.start + offset] ?? true) pinned.add(copy.start + offset);
    }
  }
  for (const candidate of candidates.values()) candidate.saving = estimateSaving(candidate);
  return candidates;
}

/** The index that replaces cut lines, and the remarks that stay, take back part of what is cut. */
function estimateSaving({ result, kept, pinned }: Candidate): number {
  const { output, fates, treatment, text } = result;
  if (output.lines.length < 10 || treatment === "Compacted") {
    // Few, long lines are clipped, not cut.
    const clipped = text.length - BUDGETS[output.kind].old - 1000;
    if (clipped > 0 && pinned.size === 0) return clipped;
  }
  const { prose } = output.structure();
  let dropped = 0;
  output.lines.forEach((line, index) => {
    if (kept[index] || fates[index] !== SHOWN || pinned.has(index)) return;
    dropped += (line.text.length + 1) * (prose[index] ? (treatment === "Outlined" ? 0 : 0.7) : 1);
  });
  return Math.min(dropped, text.length) * YIELD - MARKER_CHARS;
}

/**
 * Everything after the first edit is written to the cache again, once, and what was dropped is never read again. So the
 * choice is where to begin.
 */
function bestPaying<Choice extends Pick<Candidate, "result" | "saving">>(
  candidates: readonly Choice[],
  { sizes, interests }: History,
  cached: number,
  rates: CacheRates,
): Choice[] {
  // The longer a run has gone on, the longer it is likely to go on. The guess is low on purpose: a rewrite
  // must pay back soon, and leave something over for restoring what it cut.
  const callsLeft = Math.min(25, 4 + 0.3 * interests.now);
  let best = { from: candidates.length, gain: MIN_GAIN };
  let [saved, after, at] = [0, 0, cached];
  for (let from = candidates.length - 1; from >= 0; from--) {
    const { result, saving } = candidates[from] as Choice;
    while (at > result.index) after += sizes[--at] ?? 0;
    saved += saving;
    const gain = saved * rates.read * callsLeft - (after - saved) * (rates.write - rates.read);
    if (gain > best.gain) best = { from, gain };
  }
  return candidates.slice(best.from);
}
