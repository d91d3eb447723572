import { anyHarness, instructionSpans } from "@rb/text/internal";
import type { Shown } from "../restore/views.js";
import { chooseLines, GAP_CHARS } from "./choose-lines.js";
import { findAll, findTerms } from "./find-terms.js";
import type { Kind } from "./kind.js";
import type { Origin } from "./origin.js";
import { type Line, lineAt, readLines } from "./read-lines.js";
import { clipLine, lastRedraw, withoutColours } from "./show-line.js";

/** A run of routine lines goes only if it is this long. */
const MIN_ROUTINE = { lines: 4, chars: 300 };

const isTruncationNotice = anyHarness("truncation");

export interface CutOptions {
  readonly kind: Kind;
  readonly origin: Origin;
  readonly terms: readonly string[];
  /** Infinity cuts routine lines only. */
  readonly roomChars: number;
}

/** The text with a marker in the place of each run of lines that goes. `isCut` is false if it only lost its colours. */
export function cutLines(
  shown: Shown,
  { kind, origin, terms, roomChars }: CutOptions,
): { text: string; isCut: boolean } {
  const hits = findTerms(shown.text, terms);
  const instructions = instructionSpans(shown.text);
  const lines = readLines(
    shown.text,
    [...hits, ...findAll(shown.text, "truncated"), ...instructions.flat()],
    roomChars === Infinity,
  );
  const isInstruction = ({ start }: Line): boolean => instructions.some(([from, to]) => start >= from && start < to);
  const fixed = new Set(lines.flatMap((line, index) => (isInstruction(line) || isNotice(line.text) ? index : [])));

  let isCut = false;
  const lineChars = Math.min(roomChars * 0.9, Math.max(kind.lineChars ?? 4000, roomChars / lines.length));
  const texts = lines.map(({ text, start }, index) => {
    if (fixed.has(index)) return text;
    const redrawn = origin.ranCommand ? lastRedraw(text) : undefined;
    const tidy = redrawn ?? (origin.ranCommand && !origin.wasAskedFor ? withoutColours(text) : text);
    const isClipped = tidy.length > lineChars + GAP_CHARS * 2;
    isCut ||= isClipped || redrawn !== undefined;
    if (!isClipped) return tidy;
    const own = hits.flatMap((hit) => (hit >= start && hit < start + text.length ? hit - start : []));
    return clipLine(text, lineChars, own);
  });

  const { ranks, describe } = kind.judge(texts.map(withoutColours), origin);
  const [before, after] = kind.context ?? [0, 0];
  const named = hits.flatMap((hit) => {
    const index = lineAt(lines, hit);
    return [index, ...Array.from({ length: before + after + 1 }, (_, nth) => index - before + nth)];
  });
  const sizes = texts.map(({ length }) => length);
  const kept = chooseLines({ ranks, sizes, fixed, named, roomChars, endShare: kind.endShare ?? 0.2 });

  const parts: string[] = [];
  let [next, from] = [1, 0];
  // One step past the end closes the last gap.
  for (let to = 0; to <= lines.length; to++) {
    if (kept[to] === false) continue;
    const number = lines[to]?.number ?? (lines.at(-1) as Line).number + 1;
    const count = number - next;
    const isKnown = count === to - from;
    const chars = sizes.slice(from, to).reduce((sum, size) => sum + size + 1, 0);
    const isSmall = Number.isFinite(roomChars)
      ? chars <= GAP_CHARS
      : count < MIN_ROUTINE.lines || chars < MIN_ROUTINE.chars;
    if (isKnown && isSmall) parts.push(...texts.slice(from, to));
    else {
      const about = (isKnown && describe?.(from, to)) || `${count} ${count === 1 ? "line" : "lines"}`;
      const first = next + shown.firstLine - 1;
      parts.push(`[${shown.linesAre} ${first}-${first + count - 1} cut: ${about}]`);
      isCut = true;
    }
    if (to < lines.length) parts.push(texts[to] as string);
    [next, from] = [number + 1, to + 1];
  }
  return { text: parts.join("\n"), isCut };
}

const isNotice = (line: string): boolean => line.length < 2000 && isTruncationNotice(line);
