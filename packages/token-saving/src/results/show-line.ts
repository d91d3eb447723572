import { head, tail } from "@rb/text";

// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's codes begin with ESC.
const COLOUR = /\x1b\[(?:[\d;]{0,40}m|[012]?K|\?25[hl])/g;
const PROGRESS = /\d ?%|\bETA\b|[Bb]\/s|it\/s|[█━#=]{4}|\[[012]?K/;
const MIN_REDRAWS = 8;
const MIN_CUT_CHARS = 200;
const AROUND_TERM = 200;

const marker = (from: number, to: number, about = ""): string =>
  `[… characters ${from + 1}-${to} of this line cut${about} …]`;

export const withoutColours = (text: string): string => text.replace(COLOUR, "");

/** A line of a terminal that was drawn again and again, with only its last state. Undefined for any other line. */
export function lastRedraw(line: string): string | undefined {
  const last = line.trimEnd().lastIndexOf("\r") + 1;
  if (last < MIN_CUT_CHARS || line.length - last > 400) return undefined;
  const states = line
    .slice(0, last)
    .split("\r", 20_000)
    .filter((state) => state.trim());
  const wording = (state: string): string => withoutColours(state.slice(0, 200)).match(/\p{L}{4,}/u)?.[0] ?? "";
  const expected = wording(line.slice(last));
  // Rows with CR line ends differ in their words, or show no progress.
  if (states.length < MIN_REDRAWS || !states.every((state) => PROGRESS.test(state) && wording(state) === expected))
    return undefined;
  return marker(0, last, ": earlier states of its progress") + withoutColours(line.slice(last));
}

/** A line within about `chars`: its two ends, and the stretches around the offsets in `hits`. */
export function clipLine(line: string, chars: number, hits: readonly number[]): string {
  const around = hits.slice(0, Math.floor(chars / (6 * AROUND_TERM))).sort((a, b) => a - b);
  const room = chars - around.length * 2 * AROUND_TERM;
  const spans = [
    [0, Math.floor(room * 0.7)],
    ...around.map((hit) => [hit - AROUND_TERM, hit + AROUND_TERM]),
    [line.length - Math.floor(room * 0.2), line.length],
  ] as [number, number][];
  let [text, shownTo] = ["", 0];
  for (const [from, to] of spans) {
    const start = from - shownTo < MIN_CUT_CHARS ? shownTo : line.length - tail(line, line.length - from).length;
    const end = Math.max(start, head(line, to).length);
    text += (start > shownTo ? marker(shownTo, start) : "") + line.slice(start, end);
    shownTo = end;
  }
  return text;
}
