import { money, percent, plural, savedShare } from "./format.js";
import { Tile } from "./page.js";

interface Sums {
  cost_usd: number | null;
  saved_usd: number | null;
  unpriced_steps: number;
}

export const toneOf = (saved: number | null): string => (!saved ? "" : saved > 0 ? "good" : "bad");

export function MoneyTiles({ sums }: { sums: Sums }) {
  const share = savedShare(sums);
  const without =
    share === null ? undefined : `${money((sums.cost_usd ?? 0) + (sums.saved_usd ?? 0))} with caching alone`;
  const unpriced =
    sums.unpriced_steps > 0 ? `leaves out ${plural(sums.unpriced_steps, "call")} with no price` : without;
  const against = share === null ? "against" : `${percent(Math.abs(share))} ${share < 0 ? "more" : "less"} than`;
  return (
    <>
      <Tile name="Cost" value={money(sums.cost_usd)} note={unpriced} />
      <Tile
        name="Saved"
        value={money(sums.saved_usd)}
        note={`${against} caching alone`}
        tone={toneOf(sums.saved_usd)}
      />
    </>
  );
}
