import type { Generated } from "kysely";

/** `day` counts days since 1970 in UTC, and is 0 when unknown. `model` is "" for steps that name none. */
interface SpendKey {
  run: number;
  day: number;
  model: string;
}

export const SPEND_SUMS = [
  "calls",
  "unpriced_calls",
  "assumed_calls",
  "estimated_calls",
  "cache_read_usd",
  "cache_write_usd",
  "fresh_usd",
  "output_usd",
  "miss_usd",
  "saved_usd",
] as const;

export type SpendTable = SpendKey & Record<(typeof SPEND_SUMS)[number], Generated<number>>;

/** A part of the context, with a tool's `name` for its results; or the part `miss`, with its cause as the `name`. */
export interface SpendPartsTable extends SpendKey {
  part: string;
  name: string;
  calls: number;
  usd: number;
}

export const DAY_MS = 86_400_000;
