import { anyHarness, harnessFacts } from "./harnesses.js";

/** A tool's result, parted into the command's own output and what the harness put around it. */
export interface Envelope {
  readonly opening: string;
  readonly body: string;
  readonly closing: string;
  /** The body stood in a JSON string, and has been decoded. Otherwise the three parts add up to the result. */
  readonly isJsonString: boolean;
  readonly exitCode: number | undefined;
  /** The harness says that the command has not ended yet. */
  readonly isRunning: boolean;
}

/** An envelope's two ends are looked for this far into a result. */
const END_CHARS = 1000;
const OPENINGS = harnessFacts("opening");
const CLOSINGS = harnessFacts("closing");
const EXIT_CODES = [...harnessFacts("exitCode"), /"(?:exit_?code|return_?code)": ?(-?\d+)/i];
const TAGS = harnessFacts("instructionTag");
/** A text with more such blocks, or a block that is longer, is a document that happens to use the tag. */
const INSTRUCTIONS = { count: 50, chars: 100_000 };
const OUTPUT_FIELD = /"(?:output|stdout|stderr|logs?)"\s*:\s*"/g;
const saysRunning = anyHarness("running");

export function openEnvelope(text: string): Envelope {
  const start = firstMatch(OPENINGS, text.slice(0, END_CHARS))?.[0].length ?? 0;
  const beforeReminders = Math.max(start, withoutLastInstructions(text));
  const ending = text.slice(Math.max(start, beforeReminders - END_CHARS), beforeReminders);
  const end = beforeReminders - (firstMatch(CLOSINGS, ending)?.[0].length ?? 0);
  const field = outputField(text, start, end);
  const opening = text.slice(0, field?.start ?? start);
  const closing = text.slice(field?.end ?? end);
  const exitCode = (firstMatch(EXIT_CODES, opening) ?? firstMatch(EXIT_CODES, closing.slice(0, END_CHARS)))?.[1];
  return {
    opening,
    body: field?.text ?? text.slice(start, end),
    closing,
    isJsonString: field !== undefined,
    exitCode: exitCode === undefined ? undefined : Number(exitCode),
    isRunning: saysRunning(opening || text.slice(0, 100)) || saysRunning(closing),
  };
}

/** The result with `body` in the place of its own. */
export const closeEnvelope = ({ opening, closing, isJsonString }: Envelope, body: string): string =>
  opening + (isJsonString ? JSON.stringify(body).slice(1, -1) : body) + closing;

/** The blocks in which a client tells the model what to do, with their tags, as `[start, end]`. */
export function instructionSpans(text: string): [number, number][] {
  const spans: [number, number][] = [];
  for (const tag of TAGS) {
    const blocks: [number, number][] = [];
    for (let start = text.indexOf(`<${tag}>\n`); start >= 0; ) {
      const close = text.indexOf(`\n</${tag}>`, start);
      if (close < 0) break;
      const end = close + tag.length + 4;
      // Source code that mentions a tag has it in the middle of a line.
      if (start === 0 || text[start - 1] === "\n") blocks.push([start, end]);
      start = text.indexOf(`<${tag}>\n`, end);
    }
    if (blocks.length <= INSTRUCTIONS.count)
      spans.push(...blocks.filter(([start, end]) => end - start <= INSTRUCTIONS.chars));
  }
  return spans.sort(([a], [b]) => a - b);
}

/** Where the text ends, if the instructions that close it are taken off. */
function withoutLastInstructions(text: string): number {
  let end = text.length;
  if (!text.slice(-20).includes(">")) return end;
  for (const [from, to] of instructionSpans(text).reverse()) {
    if (to > end || text.slice(to, end).trim()) break;
    end = text.slice(0, from).trimEnd().length;
  }
  return end;
}

function firstMatch(patterns: readonly RegExp[], text: string): RegExpExecArray | undefined {
  for (const pattern of patterns) {
    const match = pattern.exec(text);
    if (match) return match;
  }
  return undefined;
}

/** The longest output string of a JSON object that holds little else. */
function outputField(text: string, from: number, to: number): { start: number; end: number; text: string } | undefined {
  if (text[from] !== "{" || !text.slice(Math.max(from, to - 4), to).includes("}")) return undefined;
  const [field] = Array.from(text.slice(from, from + END_CHARS).matchAll(OUTPUT_FIELD), (match) => {
    const start = from + match.index + match[0].length;
    return { start, end: endOfString(text, start) };
  }).sort((a, b) => b.end - b.start - (a.end - a.start));
  if (!field || field.end > to || to - field.end > Math.max(END_CHARS, field.end - field.start)) return undefined;
  // One of several objects, a line each, is not the whole output.
  if (/\}\s*\{/.test(text.slice(from, field.start) + text.slice(field.end, to))) return undefined;
  try {
    return { ...field, text: JSON.parse(text.slice(field.start - 1, field.end + 1)) as string };
  } catch {
    return undefined;
  }
}

function endOfString(text: string, start: number): number {
  for (let quote = text.indexOf('"', start); quote >= 0; quote = text.indexOf('"', quote + 1)) {
    let slashes = 0;
    while (text[quote - 1 - slashes] === "\\") slashes++;
    if (slashes % 2 === 0) return quote;
  }
  return Number.POSITIVE_INFINITY;
}
