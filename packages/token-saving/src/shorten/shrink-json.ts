const MAX_CHARS = 1_000_000;
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[[\]{},:]|[^\s"[\]{},:]+/g;
const TROUBLE = /^"(?:errors?|failed|failure|fatal)\b/i;
const NOTHING = /^(?:null|false|0|""|\[)$/;
const ITEMS_KEPT = [Infinity, 100, 50, 25, 12, 6, 3];
const TROUBLED_ITEMS_KEPT = 20;

/**
 * A JSON document without its layout and, if it is still over `budget`, with the middle of its long arrays left out.
 * It works on tokens, because parsing would round large ids. Undefined when the text is not JSON, or will not fit.
 */
export function shrinkJson(text: string, budget: number): string | undefined {
  if (text.length > MAX_CHARS || !/^\s*[[{]/.test(text)) return undefined;
  try {
    JSON.parse(text);
    const tokens = text.match(TOKEN) ?? [];
    for (const items of ITEMS_KEPT) {
      const json = write(tokens, { at: 0 }, items).text;
      if (json.length <= budget) return json;
    }
  } catch {
    // Not JSON, or nested beyond the stack: it is treated as lines.
  }
  return undefined;
}

/** Writes the value at `cursor`. An array keeps its first `items`, its last, and those that report an error. */
function write(
  tokens: readonly string[],
  cursor: { at: number },
  items: number,
): { text: string; isTroubled: boolean } {
  const open = tokens[cursor.at++] as string;
  if (open !== "[" && open !== "{") {
    const isEmptyField =
      tokens[cursor.at] === ":" &&
      NOTHING.test(tokens[cursor.at + 1] ?? "") &&
      (tokens[cursor.at + 1] !== "[" || tokens[cursor.at + 2] === "]");
    return { text: open, isTroubled: TROUBLE.test(open) && !isEmptyField };
  }
  const close = open === "[" ? "]" : "}";
  let text = open;
  let [position, skipped, troubled] = [0, 0, 0];
  while (tokens[cursor.at] !== close) {
    const item = write(tokens, cursor, items);
    const separator = tokens[cursor.at] === close ? "" : (tokens[cursor.at++] as string);
    const isNews = item.isTroubled && troubled++ < TROUBLED_ITEMS_KEPT;
    if (open === "[" && position++ >= items && separator && !isNews) skipped++;
    else {
      text += `${skipped > 0 ? `"[${skipped} items cut]",` : ""}${item.text}${separator}`;
      skipped = 0;
    }
  }
  cursor.at++;
  return { text: text + close, isTroubled: troubled > 0 };
}
