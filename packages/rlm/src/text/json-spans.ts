import { MAX_ITEMS } from "./collect.js";

const OBJECT_START = /\{\s*["}]/g;
const TOKEN = /"(?:[^"\\\n]|\\.)*"?|[{}]/g;

/** The outermost stretches of `text` that open as a JSON object does and have balanced braces, in one pass. */
export function* eachJsonSpan(text: string): Generator<string> {
  const [objectStart, token] = [new RegExp(OBJECT_START), new RegExp(TOKEN)];
  for (let start = objectStart.exec(text); start; start = objectStart.exec(text)) {
    const open: number[] = [];
    // Objects inside one that never closes, as after a line that was cut short, still count.
    const closed: [start: number, end: number][] = [];
    token.lastIndex = start.index;
    do {
      const found = token.exec(text);
      if (!found) break;
      if (found[0] === "{") open.push(found.index);
      if (found[0] !== "}") continue;
      const from = open.pop() as number;
      while ((closed.at(-1)?.[0] ?? -1) > from) closed.pop();
      closed.push([from, token.lastIndex]);
    } while (open.length > 0 && open.length + closed.length < MAX_ITEMS);
    for (const [from, to] of closed) yield text.slice(from, to);
    objectStart.lastIndex = token.lastIndex || text.length;
  }
}
