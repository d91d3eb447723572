import type { Records } from "@rb/types";
import { LRUCache } from "lru-cache";

const MAX_CHARS = 64_000_000;
/** What a name costs, with its place in two collections. */
const NAME_CHARS = 100;

interface Kept {
  readonly lines: string[];
  readonly names: string[];
  readonly chars: number;
}

/** Records in this process's memory. Past `maxChars` in all, those that have been idle longest are dropped. */
export function memoryRecords({ maxChars = MAX_CHARS }: { maxChars?: number } = {}): Records {
  const keys = new Map<string, string>();
  const records = new LRUCache<string, Kept>({
    maxSize: maxChars,
    sizeCalculation: ({ chars }) => Math.min(maxChars, Math.max(1, chars)),
    dispose({ names }, key, reason) {
      if (reason === "evict") for (const name of names) if (keys.get(name) === key) keys.delete(name);
    },
  });
  return {
    find: async (names) => keys.get(names.find((name) => keys.has(name)) ?? ""),
    read: async (key, position) => records.get(key)?.lines.slice(position) ?? [],
    async append(key, position, line, names) {
      const kept = records.get(key) ?? { lines: [], names: [], chars: 0 };
      if (kept.lines.length !== position) return false;
      kept.lines.push(line);
      kept.names.push(...names);
      records.set(key, { ...kept, chars: kept.chars + line.length + names.length * NAME_CHARS });
      for (const name of names) keys.set(name, key);
      return true;
    },
  };
}
