import { bareModelId } from "@rb/providers/internal";
import type { FsmState, RecordEntry } from "@rb/types";
import type { SteeringOptions } from "../options/steering-options.js";
import type { Price } from "../prices/price.js";
import type { PriceBook } from "../prices/price-book.js";

/** A state that has just begun is expected to last this many calls, and an older one as long again as it has. */
const MIN_EXPECTED_CALLS = 3;

interface RouteInput {
  readonly state: FsmState;
  readonly past: readonly RecordEntry[];
  readonly ownModel: string | undefined;
  /** Tokens of this request that the last call's model has in its cache, and those that are new. */
  readonly cachedTokens: number;
  readonly newTokens: number;
  /** Targets that refused a request of this run, or could not be made. */
  readonly dropped: ReadonlySet<string>;
}

export const targetOf = <Target>(routing: Partial<Record<FsmState, Target>>, state: FsmState): Target | undefined =>
  routing[state] ?? (state === "SKIP" ? routing.SLOW : undefined);

/** The model for this call, when it is not the agent's own, or the reason why a switch waits. */
export function chooseRoute(
  { state, past, ownModel, cachedTokens, newTokens, dropped }: RouteInput,
  { modelRouting, routingPolicy }: SteeringOptions,
  prices: PriceBook,
): { route?: string; heldBack?: string } {
  if (!modelRouting || state === "END") return {};
  const target = targetOf(modelRouting, state);
  const route = target && ownModel && bareModelId(target) === bareModelId(ownModel) ? undefined : target;
  if (route && dropped.has(route))
    return { heldBack: `${route} failed earlier in this run, so it is not asked again.` };
  const current = past.at(-1)?.route;
  const escalates = state === "SLOW" || state === "SKIP";
  if (route === current || escalates || routingPolicy === "always") return { route };

  const from = prices.price(current ?? ownModel, cachedTokens);
  const to = prices.price(route ?? ownModel, cachedTokens);
  if (!from || !to || to.input >= from.input) return { route };

  const inputCost = (price: Price) => (cachedTokens * price.cacheRead + newTokens * price.cacheWrite) / 1e6;
  const expectedCalls = Math.max(
    MIN_EXPECTED_CALLS,
    past.length - past.findLastIndex((entry) => entry.state !== state),
  );
  const saving = (inputCost(from) - inputCost(to)) * expectedCalls;
  const refill = (cachedTokens * (to.cacheWrite - to.cacheRead)) / 1e6;
  if (refill <= saving) return { route };
  return {
    route: current,
    heldBack: `The switch to ${route ?? ownModel} waits: refilling its cache costs $${refill.toFixed(4)}, and ${expectedCalls} calls would save $${saving.toFixed(4)}.`,
  };
}
