/** CPython allows 150 levels. */
const MAX_NESTING = 200;
const FORMAT_PREFIX = /(?<=(?:^|[^\w\u0080-\uffff])(?:r?[ft]|[ft]r))/iy;
const STOPS_IN_TEXT = /["'\\\n{]/g;
const STOPS_IN_FIELD = /["'#()[\]{}:]/g;

/** The offset after the string literal whose opening quote is at `start`, or -1 if it never closes. */
export function skipString(source: string, start: number, nesting = 0): number {
  const mark = source[start] as string;
  const quote = source[start + 1] === mark && source[start + 2] === mark ? mark.repeat(3) : mark;
  const text = start + quote.length;
  return isFormatted(source, start) ? skipFormatted(source, text, quote, nesting) : skipPlain(source, text, quote);
}

function isFormatted(source: string, quoteAt: number): boolean {
  if (quoteAt === 0 || source.charCodeAt(quoteAt - 1) < 65) return false;
  FORMAT_PREFIX.lastIndex = quoteAt;
  return FORMAT_PREFIX.test(source);
}

function skipPlain(source: string, start: number, quote: string): number {
  if (quote.length === 3) {
    for (let at = source.indexOf(quote, start); at !== -1; at = source.indexOf(quote, at + 1)) {
      let backslashes = 0;
      while (source[at - backslashes - 1] === "\\") backslashes++;
      if (backslashes % 2 === 0) return at + 3;
    }
    return -1;
  }
  for (let at = start; at < source.length; at++) {
    const character = source[at];
    if (character === quote) return at + 1;
    if (character === "\n") break;
    if (character === "\\") at++;
  }
  return -1;
}

/** From Python 3.12, a field may hold comments, line breaks and the string's own quotes. */
function skipFormatted(source: string, start: number, quote: string, nesting: number): number {
  let at = nextStop(STOPS_IN_TEXT, source, start);
  while (at !== -1) {
    const character = source[at];
    if (source.startsWith(quote, at)) return at + quote.length;
    if (character === "\n" && quote.length === 1) return -1;
    if (character === "\\") at += source[at + 1] === "{" ? 1 : 2;
    else if (character === "{") at = source[at + 1] === "{" ? at + 2 : skipField(source, at + 1, nesting + 1);
    else at++;
    at = nextStop(STOPS_IN_TEXT, source, at);
  }
  return -1;
}

function skipField(source: string, start: number, nesting: number): number {
  if (nesting > MAX_NESTING) return -1;
  let depth = 0;
  let at = nextStop(STOPS_IN_FIELD, source, start);
  while (at !== -1) {
    const character = source[at] as string;
    if (depth === 0 && character === "}") return at + 1;
    if (depth === 0 && character === ":") return skipFormatSpec(source, at + 1, nesting);
    if ("([{".includes(character)) depth++;
    if (")]}".includes(character)) depth--;
    if (character === "#") at = source.indexOf("\n", at);
    else at = `"'`.includes(character) ? skipString(source, at, nesting) : at + 1;
    at = nextStop(STOPS_IN_FIELD, source, at);
  }
  return -1;
}

function skipFormatSpec(source: string, start: number, nesting: number): number {
  let at = start;
  let isAfterField = false;
  while (at !== -1 && at < source.length) {
    if (source[at] === "}") return at + 1;
    if (source[at] !== "{") at++;
    // CPython takes `{{` as text here, but only after a nested field.
    else if (isAfterField && source[at + 1] === "{") at += 2;
    else [at, isAfterField] = [skipField(source, at + 1, nesting + 1), true];
  }
  return -1;
}

function nextStop(stops: RegExp, source: string, from: number): number {
  if (from === -1) return -1;
  stops.lastIndex = from;
  return stops.test(source) ? stops.lastIndex - 1 : -1;
}
