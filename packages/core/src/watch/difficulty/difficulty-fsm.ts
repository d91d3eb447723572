import type { FsmState } from "@rb/types";
import { parseOptions } from "@rb/types/internal";
import { z } from "zod";

/** When a run changes state. Every comparison is strict. */
export interface FsmThresholds {
  /** NORMAL becomes FAST after `fastWindow` scores below this. Default 0.2. */
  readonly fastThreshold?: number;
  /** NORMAL becomes SLOW after `slowWindow` scores above this. Default 0.6. */
  readonly slowThreshold?: number;
  /** SLOW becomes SKIP after `skipWindow` scores above this. Default 0.85. */
  readonly skipThreshold?: number;
  /** How far back past a threshold one score must be for a return to NORMAL. Default 0.1. */
  readonly hysteresisMargin?: number;
  /** Default 6. */
  readonly fastWindow?: number;
  /** Default 5. */
  readonly slowWindow?: number;
  /** Default 35. */
  readonly skipWindow?: number;
}

const share = z.number().min(0).max(1);
const steps = z.number().int().min(1);

export const fsmThresholdsSchema = z
  .strictObject({
    fastThreshold: share.default(0.2),
    slowThreshold: share.default(0.6),
    skipThreshold: share.default(0.85),
    hysteresisMargin: share.default(0.1),
    fastWindow: steps.default(6),
    slowWindow: steps.default(5),
    skipWindow: steps.default(35),
  })
  .refine(({ fastThreshold, slowThreshold }) => fastThreshold <= slowThreshold, {
    path: ["fastThreshold"],
    message: "must not be above slowThreshold",
  });

/** How many scores in a row, up to the newest, were past each threshold. */
export interface Streaks {
  readonly fast: number;
  readonly slow: number;
  readonly skip: number;
}

export const NO_STREAKS: Streaks = { fast: 0, slow: 0, skip: 0 };

export const extendStreaks = (streaks: Streaks, score: number, limits: Required<FsmThresholds>): Streaks => ({
  fast: score < limits.fastThreshold ? streaks.fast + 1 : 0,
  slow: score > limits.slowThreshold ? streaks.slow + 1 : 0,
  skip: score > limits.skipThreshold ? streaks.skip + 1 : 0,
});

/** Drops the binary rounding of a sum, by which 0.2 + 0.1 would lie above 0.3. */
const exact = (value: number): number => Math.round(value * 1e9) / 1e9;

/** The state after `score`, which `streaks` already counts. */
export function nextState(state: FsmState, score: number, streaks: Streaks, limits: Required<FsmThresholds>): FsmState {
  switch (state) {
    case "INIT":
      return "NORMAL";
    case "NORMAL":
      if (streaks.fast >= limits.fastWindow) return "FAST";
      return streaks.slow >= limits.slowWindow ? "SLOW" : "NORMAL";
    case "FAST":
      return score > exact(limits.fastThreshold + limits.hysteresisMargin) ? "NORMAL" : "FAST";
    case "SLOW":
    case "SKIP":
      if (score < exact(limits.slowThreshold - limits.hysteresisMargin)) return "NORMAL";
      return streaks.skip >= limits.skipWindow ? "SKIP" : state;
    case "END":
      return "END";
  }
}

/** Turns a run's difficulty scores into its state: FAST while it is easy, SLOW while it is hard, SKIP when it stays very hard. */
export class DifficultyFSM {
  /** With the defaults filled in. Pass them as `fsmThresholds` to make a session follow the same rules. */
  readonly thresholds: Required<FsmThresholds>;
  #state: FsmState = "INIT";
  #streaks = NO_STREAKS;

  constructor(thresholds: FsmThresholds = {}) {
    this.thresholds = parseOptions(fsmThresholdsSchema, thresholds);
  }

  get state(): FsmState {
    return this.#state;
  }

  /** Takes the next step's score, from 0 to 1, and returns the state that follows. */
  transition(score: number): FsmState {
    if (!(score >= 0 && score <= 1)) throw new RangeError(`A difficulty score must be from 0 to 1, not ${score}`);
    this.#streaks = extendStreaks(this.#streaks, score, this.thresholds);
    this.#state = nextState(this.#state, score, this.#streaks, this.thresholds);
    return this.#state;
  }

  /** Moves to END, which no score leaves. */
  finish(): void {
    this.#state = "END";
  }
}
