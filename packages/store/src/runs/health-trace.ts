const MAX_POINTS = 32;

/** A run's trouble at a glance: the highest composite in each stretch of `stride` steps. */
export interface HealthTrace {
  readonly stride: number;
  readonly peaks: readonly number[];
}

export const readHealth = (stored: string | null): HealthTrace =>
  stored === null ? { stride: 1, peaks: [] } : (JSON.parse(stored) as HealthTrace);

/** Steps may come in any order. When the trace is full, neighbours merge. */
export function withStep(trace: HealthTrace, step: number, composite: number): HealthTrace {
  const { stride, peaks } = trace;
  const at = Math.floor(step / stride);
  if (at >= MAX_POINTS) {
    const merged = peaks.flatMap((peak, index) => (index % 2 === 0 ? [Math.max(peak, peaks[index + 1] ?? 0)] : []));
    return withStep({ stride: stride * 2, peaks: merged }, step, composite);
  }
  const grown = Array.from({ length: Math.max(peaks.length, at + 1) }, (_, index) => peaks[index] ?? 0);
  return { stride, peaks: grown.with(at, Math.max(grown[at] ?? 0, Math.round(composite * 100) / 100)) };
}
