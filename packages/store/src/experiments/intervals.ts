import jstat from "jstat";

/** A 95% interval. */
export type Interval = [low: number, high: number];

export const Z_95 = jstat.normal.inv(0.975, 0, 1);

/** A share, and the number of independent trials that it is worth, which need not be whole. */
export interface Proportion {
  readonly rate: number;
  readonly n: number;
}

/** A mean over runs, with the variance of that mean and the number of units behind it. */
export interface Mean {
  readonly value: number;
  readonly variance: number;
  readonly units: number;
}

export function wilson({ rate, n }: Proportion): Interval {
  const pull = Z_95 ** 2 / n;
  const half = Math.sqrt(pull * rate * (1 - rate) + pull ** 2 / 4);
  return [Math.max(0, (rate + pull / 2 - half) / (1 + pull)), Math.min(1, (rate + pull / 2 + half) / (1 + pull))];
}

/**
 * Newcombe's hybrid score interval for a difference of shares. Several strata are averaged with Mantel-Haenszel
 * weights, and their distances to the limits are combined in the same way as the two arms'.
 */
export function newcombe(strata: readonly { on: Proportion; off: Proportion }[]): {
  delta: number;
  interval: Interval;
} {
  let [total, sum, below, above] = [0, 0, 0, 0];
  for (const { on, off } of strata) {
    const weight = (on.n * off.n) / (on.n + off.n);
    const [[onLow, onHigh], [offLow, offHigh]] = [wilson(on), wilson(off)];
    total += weight;
    sum += weight * (on.rate - off.rate);
    below += weight ** 2 * ((on.rate - onLow) ** 2 + (offHigh - off.rate) ** 2);
    above += weight ** 2 * ((onHigh - on.rate) ** 2 + (off.rate - offLow) ** 2);
  }
  return { delta: sum / total, interval: [(sum - Math.sqrt(below)) / total, (sum + Math.sqrt(above)) / total] };
}

export function meanInterval({ value, variance, units }: Mean): Interval | null {
  if (units < 2) return null;
  const half = jstat.studentt.inv(0.975, units - 1) * Math.sqrt(variance);
  return [Math.max(0, value - half), value + half];
}

/** For `on / off - 1`: the delta method on the log of the ratio, with Welch's degrees of freedom. */
export function changeInterval(on: Mean, off: Mean): Interval | null {
  if (Math.min(on.units, off.units) < 2 || on.value <= 0 || off.value <= 0) return null;
  const [a, b] = [on.variance / on.value ** 2, off.variance / off.value ** 2];
  const freedom = (a + b) ** 2 / (a ** 2 / (on.units - 1) + b ** 2 / (off.units - 1));
  const half = Number.isFinite(freedom) ? jstat.studentt.inv(0.975, freedom) * Math.sqrt(a + b) : 0;
  const ratio = on.value / off.value;
  return [ratio * Math.exp(-half) - 1, ratio * Math.exp(half) - 1];
}

/** The p-value of a chi-square test that units fell into the arms as planned. */
export function sampleRatioP(on: number, off: number, onFraction: number): number {
  const excess = on - (on + off) * onFraction;
  if (excess === 0) return 1;
  const chiSquare = excess ** 2 / ((on + off) * onFraction * (1 - onFraction));
  return Number.isFinite(chiSquare) ? Math.max(0, jstat.erfc(Math.sqrt(chiSquare / 2))) : 0;
}
