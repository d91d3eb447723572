import { frequencies } from "./data-helpers.js";
import { type Pattern, patternParts, type Source, scan, textOf } from "./host.js";

const WORD = String.raw`[\p{L}\p{N}_]+(?:'\p{L}+)?`;

/**
 * Lets a helper be called without its text, as in `count_matches(/x/g)` or `head(5)`. `strings` is how many patterns
 * or markers it needs after the text, which tells whether a string in first place is one of them.
 */
function onContextByDefault<Rest extends unknown[], Result>(
  strings: number,
  helper: (text: Source, ...rest: Rest) => Result,
) {
  return (...args: unknown[]): Result => {
    const [first, second] = args;
    const isPattern =
      typeof first === "string" && strings > 0 && (args.length <= strings || typeof second === "number");
    const isLeftOut = isPattern || typeof first === "number" || first instanceof RegExp;
    return helper(...((isLeftOut ? [undefined, ...args] : args) as [Source, ...Rest]));
  };
}

export const line_count = (text?: Source): number => scan("countLines", text);

export const word_count = (text?: Source): number => scan("countMatches", text, WORD, "u");

export const count_matches = onContextByDefault(1, (text, pattern: Pattern): number =>
  scan("countMatches", text, ...patternParts(pattern)),
);

export const find_all = onContextByDefault(1, (text, pattern: Pattern, group: number = 0): string[] =>
  scan("matches", text, ...patternParts(pattern), group),
);

export const word_frequency = onContextByDefault(0, (text, top: number = 20) =>
  frequencies(scan("matches", text, WORD, "u", 0), (word) => word.toLowerCase()).slice(0, top),
);

export const head = onContextByDefault(0, (text, count: number = 10): string => scan("lines", text, 1, count));

export const tail = onContextByDefault(0, (text, count: number = 10): string =>
  scan("lines", text, line_count(text) - count + 1, null),
);

export const grep = onContextByDefault(1, (text, pattern: Pattern): string[] =>
  scan("grep", text, ...patternParts(pattern), false),
);

export const grep_v = onContextByDefault(1, (text, pattern: Pattern): string[] =>
  scan("grep", text, ...patternParts(pattern), true),
);

export const to_lines = (text?: Source): string[] => grep(text, "");

/** Each line or item once, in the order first seen. */
export const uniq = (items?: Source): unknown[] => [...new Set(Array.isArray(items) ? items : to_lines(items))];

/** One column of each line, counted from 0. */
export const columns = onContextByDefault(0, (text, index: number, separator?: Pattern): string[] =>
  to_lines(text).map((line) => (separator ? line.split(separator) : line.trim().split(/\s+/)).at(index) ?? ""),
);

/** Every stretch of text between the literal markers `open` and `close`. */
export const between = onContextByDefault(2, (text, open: string, close: string): string[] => {
  if (!open || !close) throw new TypeError("between needs an opening and a closing marker.");
  const whole = textOf(text);
  const found: string[] = [];
  for (let start = whole.indexOf(open); start >= 0; ) {
    const end = whole.indexOf(close, start + open.length);
    if (end < 0) break;
    found.push(whole.slice(start + open.length, end));
    start = whole.indexOf(open, end + close.length);
  }
  return found;
});

export const diff = (before: Source, after: Source, context_lines = 3): string =>
  scan("diff", before, textOf(after), context_lines);

export const similarity = (a: Source, b: Source): number => scan("similarity", a, textOf(b));
