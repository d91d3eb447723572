export interface Line {
  /** From 1. */
  readonly number: number;
  /** Without its line break. */
  readonly text: string;
}

/** The lines of `text`, one at a time, so that a huge text never becomes a huge array. */
export function* eachLine(text: string): Generator<Line> {
  for (let start = 0, number = 1; start < text.length; number++) {
    const found = text.indexOf("\n", start);
    const end = found < 0 ? text.length : found;
    yield { number, text: text.slice(start, end > start && text[end - 1] === "\r" ? end - 1 : end) };
    start = end + 1;
  }
}

/** The line that holds the character at `offset`. */
export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf("\n"); at >= 0 && at < offset; at = text.indexOf("\n", at + 1)) line++;
  return line;
}

export const countLines = (text: string): number => (text === "" ? 0 : lineAt(text, text.length - 1));

/** Lines `first` to `last`, both included, counted from 1. */
export function sliceLines(text: string, first: number, last = Number.POSITIVE_INFINITY): string {
  const skip = (from: number, lines: number): number => {
    let at = from;
    for (let left = lines; left > 0 && at < text.length; left--) at = text.indexOf("\n", at) + 1 || text.length;
    return at;
  };
  const start = skip(0, first - 1);
  const slice = text.slice(start, skip(start, last - Math.max(first, 1) + 1));
  return slice.slice(0, slice.endsWith("\r\n") ? -2 : slice.endsWith("\n") ? -1 : undefined);
}
