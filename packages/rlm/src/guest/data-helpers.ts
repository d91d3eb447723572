import { dsvFormat } from "d3-dsv";
import { type Source, scan, textOf } from "./host.js";

/** A function of an item, or the name of one of its fields. */
type Key<Item> = ((item: Item) => unknown) | keyof Item;

const keyOf = <Item>(item: Item, key?: Key<Item>): unknown =>
  key === undefined ? item : typeof key === "function" ? key(item) : item[key];

/** `[value, count]` pairs, the most frequent first. */
export function frequencies<Item>(items: Iterable<Item>, key?: Key<Item>): [unknown, number][] {
  const counts = new Map<unknown, number>();
  for (const item of items) {
    const value = keyOf(item, key);
    counts.set(value, (counts.get(value) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1]);
}

export function group_by<Item>(items: Iterable<Item>, key: Key<Item>): Record<string, Item[]> {
  const groups: Record<string, Item[]> = Object.create(null);
  for (const item of items) {
    const name = String(keyOf(item, key));
    groups[name] ??= [];
    groups[name].push(item);
  }
  return groups;
}

/** `count` items, evenly spread, so that the same code gives the same sample. */
export function sample<Item>(items: readonly Item[], count: number): Item[] {
  const size = Math.min(count, items.length);
  return Array.from({ length: size }, (_, index) => items[Math.floor((index * items.length) / size)] as Item);
}

export function batches<Item>(items: readonly Item[], size: number): Item[][] {
  if (!(size >= 1)) throw new RangeError("The batch size must be at least 1.");
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}

/** Rows as objects, keyed by the header row. */
export const parse_csv = (text?: Source, delimiter = ",") => [...dsvFormat(delimiter).parse(textOf(text))];

export const to_csv = (rows: readonly object[], delimiter = ","): string => dsvFormat(delimiter).format(rows);

export const parse_jsonl = (text?: Source): unknown[] =>
  scan("grep", text, "", "", false).flatMap((line, index) => {
    try {
      return line.trim() === "" ? [] : [JSON.parse(line)];
    } catch {
      throw new SyntaxError(`Line ${index + 1} is not JSON: ${line.slice(0, 80)}`);
    }
  });
