/** How stuck a run looks, each from 0 to 1. */
export interface ExitSignals {
  /** The agent repeats actions and gets the same results. */
  readonly streak: number;
  /** Its reasoning is full of doubt. */
  readonly hedge: number;
  /** High when its tool use has collapsed to a few actions. */
  readonly diversity: number;
}
