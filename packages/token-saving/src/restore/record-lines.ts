/** An item of a list stays on one line up to this size, and any other object or list up to the second. */
const ITEM_CHARS = 16_000;
const FIELD_CHARS = 4000;
const MAX_DEPTH = 500;
const MAX_CHARS = 4_000_000;

const [QUOTE, BACKSLASH, COMMA, COLON, LINE_BREAK, SPACE] = [34, 92, 44, 58, 10, 32];
const opens = (code: number): boolean => code === 91 || code === 123;
const closes = (code: number): boolean => code === 93 || code === 125;
const IN_LITERAL = new Set(Array.from("0123456789+-.eEtrufalsn", (char) => char.charCodeAt(0)));

/**
 * A JSON document without its indentation, and with each record on a line of its own. Undefined for other text,
 * and past a size. It works on the characters, because parsing would round long numbers and reorder keys.
 */
export function recordLines(json: string): string | undefined {
  const text = json.trim();
  const spread = text.length <= MAX_CHARS && containersToSpread(text);
  if (!spread) return undefined;
  const out = new Uint16Array(text.length * 2);
  const isSpread: boolean[] = [];
  let size = 0;
  for (let at = 0, inString = false; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (inString) {
      out[size++] = code;
      if (code === BACKSLASH) out[size++] = text.charCodeAt(++at);
      else inString = code !== QUOTE;
    } else if (code > SPACE) {
      if (closes(code) && isSpread.pop()) out[size++] = LINE_BREAK;
      out[size++] = code;
      inString = code === QUOTE;
      if (opens(code)) isSpread.push(spread.has(at));
      if ((opens(code) || code === COMMA) && isSpread[isSpread.length - 1]) out[size++] = LINE_BREAK;
    }
  }
  return Buffer.from(out.buffer, 0, size * 2).toString("utf16le");
}

/** Where the objects and lists begin that are too large for one line. Undefined if the text is not one JSON document. */
function containersToSpread(text: string): Set<number> | undefined {
  const spread = new Set([0]);
  const open: number[] = [];
  let literalEnd = -1;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code <= SPACE) continue;
    if (open.length === 0 && (at > 0 || !opens(code))) return undefined;
    if (code === QUOTE) {
      for (at++; at < text.length && text.charCodeAt(at) !== QUOTE; at++) {
        if (text.charCodeAt(at) === LINE_BREAK) return undefined;
        if (text.charCodeAt(at) === BACKSLASH) at++;
      }
    } else if (opens(code)) {
      if (open.push(at) > MAX_DEPTH) return undefined;
    } else if (closes(code)) {
      const start = open.pop() as number;
      if (at - start > FIELD_CHARS && (text[open.at(-1) ?? -1] !== "[" || at - start > ITEM_CHARS)) spread.add(start);
    } else if (code !== COMMA && code !== COLON) {
      // Without its spaces, `[1 2]` would say twelve.
      if (!IN_LITERAL.has(code) || (literalEnd >= 0 && literalEnd < at)) return undefined;
      literalEnd = at + 1;
      continue;
    }
    literalEnd = -1;
  }
  return text && open.length === 0 ? spread : undefined;
}
