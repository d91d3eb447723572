import type { Bill } from "@rb/replay";
import { contextName, MISS_NAMES } from "@rb/types/internal";
import stringWidth from "string-width";
import { dollars } from "../../terminal/figures.js";
import { oneLine, table, terminalWidth } from "../../terminal/layout.js";

type Item = readonly [name: string, usd: number];

const MAX_CONTEXT_ROWS = 9;
const MAX_MISS_ROWS = 4;
const NAME_COLUMNS = 22;
const GAP = "   ";
/** These are named however small they are, since their size is what a reader came to learn. */
const ALWAYS_NAMED = ["prompt", "arguments", "thinking", "unknown"];

const sumOf = (items: readonly { usd: number }[]) => items.reduce((total, { usd }) => total + usd, 0);

function contextItems({ context }: Bill): Item[] {
  const always = context.filter(({ part }) => ALWAYS_NAMED.includes(part));
  const others = context.filter((item) => !always.includes(item));
  const rest = context.length > MAX_CONTEXT_ROWS ? others.slice(MAX_CONTEXT_ROWS - always.length - 1) : [];
  const named = context.filter((item) => !rest.includes(item)).map((item): Item => [contextName(item), item.usd]);
  return rest.length > 0 ? [...named, [`${rest.length} smaller parts`, sumOf(rest)]] : named;
}

function missItems({ misses }: Bill): Item[] {
  const rest = misses.length > MAX_MISS_ROWS ? misses.slice(MAX_MISS_ROWS - 1) : [];
  const named = misses.filter((miss) => !rest.includes(miss)).map(({ cause, usd }): Item => [MISS_NAMES[cause], usd]);
  return rest.length > 0 ? [...named, ["Other causes", sumOf(rest)]] : named;
}

/** The bill by kind of token and by cache miss, beside the input by what filled the context. */
export function formatBill(bill: Bill, total: number, { showsCache }: { showsCache: boolean }): string[] {
  const share = (usd: number) => (usd > 0 && usd < total / 200 ? "<1%" : `${Math.round((100 * usd) / (total || 1))}%`);
  const rows = (items: readonly Item[]) =>
    table(items.map(([name, usd]) => [`  ${oneLine(name, NAME_COLUMNS)}`, dollars(usd), share(usd)]));
  const kinds: Item[] = [
    ["Cache reads", bill.cacheRead],
    ["Cache writes", bill.cacheWrite],
    ["Fresh input", bill.fresh],
    ["Output", bill.output],
  ];
  const billed = rows([...kinds, ...missItems(bill)]);
  const misses = bill.misses.length > 0 ? "Of which cache misses" : `Cache misses: ${showsCache ? "none" : "unknown"}`;
  const left = ["Billed as", ...billed.slice(0, kinds.length), misses, ...billed.slice(kinds.length)];
  const right = ["~ What fills the context", ...rows(contextItems(bill))];
  const widthOf = (lines: readonly string[]) => Math.max(...lines.map((line) => stringWidth(line)));
  const leftWidth = widthOf(left);
  if (leftWidth + GAP.length + widthOf(right) > terminalWidth()) return [...left, ...right];
  return Array.from({ length: Math.max(left.length, right.length) }, (_, row) =>
    `${(left[row] ?? "").padEnd(leftWidth)}${GAP}${right[row] ?? ""}`.trimEnd(),
  );
}
