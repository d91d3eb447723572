import type { Rank } from "./kind.js";

/** What a marker costs, or the few lines that stay because they are not worth one. */
export const GAP_CHARS = 120;

/** From the first to be served, with the share of the room that is left which each may take. */
const SHARES: readonly (readonly [Rank, number])[] = [
  ["essential", 0.3],
  ["named", 0.5],
  ["failing", 0.8],
  ["unusual", 0.8],
  ["outline", 0.25],
];

export interface Choice {
  readonly ranks: readonly Rank[];
  readonly sizes: readonly number[];
  /** Lines that stay, whatever they cost. */
  readonly fixed: ReadonlySet<number>;
  /** The lines that hold a named term, the most telling first. */
  readonly named: readonly number[];
  readonly roomChars: number;
  readonly endShare: number;
}

/** Which lines to keep. What matters most is served first, and ordinary lines fill what is left from both ends. */
export function chooseLines({ ranks, sizes, fixed, named, roomChars, endShare }: Choice): boolean[] {
  const kept = ranks.map((_, index) => fixed.has(index));
  let room = roomChars;
  const take = (indexes: readonly number[], share: number, stopsAtMisfit = false): void => {
    const floor = Number.isFinite(room) ? room * (1 - share) : 0;
    for (const index of indexes) {
      if (kept[index] !== false) continue;
      const newGaps = 1 - Number(kept[index - 1] ?? true) - Number(kept[index + 1] ?? true);
      const cost = (sizes[index] as number) + 1 + newGaps * GAP_CHARS;
      if (room - cost < floor) {
        if (stopsAtMisfit) return;
        continue;
      }
      kept[index] = true;
      room -= cost;
    }
  };
  const withRank = (test: (rank: Rank) => boolean): number[] =>
    ranks.flatMap((rank, index) => (test(rank) ? index : []));

  const last = ranks.length - 1;
  take([0, last, 1, last - 1, 2, last - 2], 0.9);
  for (const [wanted, share] of SHARES)
    take(wanted === "named" ? named : fromBothEnds(withRank((rank) => rank === wanted)), share);
  const rest = withRank((rank) => rank !== "routine");
  take(rest.toReversed(), endShare, true);
  take(rest, 1, true);
  return kept;
}

const fromBothEnds = (indexes: readonly number[]): number[] =>
  indexes.map((_, nth) => indexes.at(nth % 2 ? nth >> 1 : -1 - (nth >> 1)) as number);
