import type { SteeringSession } from "@rb/core";

/** What one conversation has cost, with its sub-agents and its side requests. */
export class Spending {
  /** By run. Each is read from that run's record, so it outlives a restart. */
  readonly #runs = new Map<string, number>();
  #sides = 0;

  get usd(): number {
    return [...this.#runs.values()].reduce((sum, usd) => sum + usd, this.#sides);
  }

  countRun({ runId, record }: SteeringSession): void {
    this.#runs.set(
      runId,
      record.calls.reduce((sum, { costUsd }) => sum + (costUsd ?? 0), 0),
    );
  }

  countSide(usd: number): void {
    this.#sides += usd;
  }
}
