import type * as wire from "@rb/types/wire";
import { money, percent, plural } from "./format.js";
import { Tile } from "./page.js";

type Sums = Pick<wire.Run, "mode" | "cost_usd" | "saved_usd" | "unpriced_steps" | "assumed_steps">;

export const MODE_NAMES = { live: "Live", shadow: "Shadow", replay: "Replay" };

/** Only a real saving takes a colour. */
export const toneOf = ({ mode = "live", saved_usd }: Sums): string =>
  !saved_usd || mode !== "live" ? "" : saved_usd > 0 ? "good" : "bad";

/** What prompt caching alone costs. Only a live run's bill has rb's changes in it. */
const withoutRb = ({ mode = "live", cost_usd, saved_usd }: Sums): number | null =>
  cost_usd === null || saved_usd === null ? null : cost_usd + (mode === "live" ? saved_usd : 0);

export function savedShare(sums: Sums): number | null {
  const whole = withoutRb(sums) ?? 0;
  return whole > 0 ? (sums.saved_usd ?? 0) / whole : null;
}

export const ASSUMED = "The model has no listed price, so a similar model's is assumed.";

export function MoneyTiles({ sums }: { sums: Sums }) {
  const { mode = "live", unpriced_steps, assumed_steps = 0 } = sums;
  const share = savedShare(sums);
  const doubts = [
    assumed_steps > 0 && `price assumed for ${plural(assumed_steps, "call")}`,
    unpriced_steps > 0 && `leaves out ${plural(unpriced_steps, "call")} with no price`,
  ].filter(Boolean);
  const basis = mode !== "live" ? "without rb" : share === null ? "" : `${money(withoutRb(sums))} with caching alone`;
  const against = share === null ? "against" : `${percent(Math.abs(share))} ${share < 0 ? "more" : "less"} than`;
  return (
    <>
      <Tile
        name={mode === "live" ? "Cost" : `${MODE_NAMES[mode]}: cost`}
        value={money(sums.cost_usd)}
        note={doubts.join("; ") || basis}
      />
      <Tile
        name={mode === "live" ? "Saved" : `${MODE_NAMES[mode]}: would have saved`}
        value={money(sums.saved_usd)}
        note={`${against} caching alone${assumed_steps > 0 ? ", at an assumed price" : ""}`}
        tone={toneOf(sums)}
      />
    </>
  );
}
