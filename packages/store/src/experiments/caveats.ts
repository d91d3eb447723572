import { sumOf, type Trial } from "./estimates.js";
import { type Figures, isGraded } from "./verdict.js";

/** In the success rate, and in the change of cost. */
const WIDE = 0.2;

const isWide = (interval: readonly number[] | null) =>
  interval !== null && (interval[1] ?? 0) - (interval[0] ?? 0) > WIDE;

/** What a reader should know before acting on the figures. */
export function caveatsOf(
  { arms: { on, off }, comparison, srm }: Figures,
  trials: readonly Trial[],
  armless: number,
): string[] {
  const count = (test: (trial: Trial) => boolean) => sumOf(trials, (trial) => Number(test(trial)));
  const ofAll = (runs: number) => `${runs} of ${trials.length} runs`;
  const running = count(({ outcome }) => outcome === null);
  const ungraded = count(({ outcome, grade }) => outcome !== null && grade === null);
  const unpriced = count(({ cost }) => cost === null);
  const assumed = count(({ costAssumed }) => costAssumed === true);
  const units = on.n_units + off.n_units;
  const crossed = units - new Set(trials.map(({ unit }) => unit)).size;
  return [
    srm.flagged &&
      "The split between the arms is too uneven to be chance. Check the on fraction, and that neither arm loses runs.",
    crossed > 0 && `Some units (${crossed}) have runs in both arms, and the intervals treat the arms as independent.`,
    isWide(comparison.success_rate.ci_95) &&
      "The interval on the success rate is wide, so a real loss or gain could be hidden in it.",
    isWide(comparison.cost_per_run_usd.ci_95) && "The interval on the change in cost is wide.",
    unpriced > 0 && `Cost leaves out ${ofAll(unpriced)}, for a missing price or for having no steps.`,
    assumed > 0 && `The cost of ${ofAll(assumed)} rests on a price that is assumed from a similar model's.`,
    ungraded > 0 && `The success rate leaves out ${ofAll(ungraded)} that ended with no grade.`,
    ungraded > 0 && !(isGraded(on) && isGraded(off)) && 'Grade runs "success" or "failure" to compare success.',
    running > 0 && `Unfinished runs (${running} of ${trials.length}) count with what they have used so far.`,
    units < trials.length &&
      `The ${trials.length} runs come from ${units} units. Retries are not independent, and the intervals allow for that.`,
    armless > 0 && `Runs whose arm is neither "on" nor "off" (${armless}) are left out.`,
  ].filter((caveat) => caveat !== false);
}
