import type { Queries } from "../database/dialect.js";
import type { RunRow } from "../database/schema.js";
import { readSteps, type StoredStep } from "./read-steps.js";

/** A state is many times the size of a step, so it is saved only this often, and the steps since stand in for the rest. */
const SAVE_EVERY_STEPS = 16;

/** What scoring left once a run had `stepCount` steps, of which `lastStep` was scored last. */
export interface KnownState {
  readonly stepCount: number;
  readonly lastStep: number;
  readonly state: unknown;
}

/** The newest state at hand, and the steps that were scored after it. */
export async function stateOf(
  trx: Queries,
  run: RunRow,
  known: KnownState | undefined,
): Promise<{ state: unknown; since: StoredStep[] }> {
  if (known?.stepCount === run.step_count) return { state: known.state, since: [] };
  const row = await trx.selectFrom("scorer_states").select("state").where("run", "=", run.id).executeTakeFirst();
  if (!row) return { state: null, since: [] };
  const { stepCount, lastStep, state } = JSON.parse(row.state) as KnownState;
  const behind = Math.min(run.step_count - stepCount, SAVE_EVERY_STEPS);
  return { state, since: behind > 0 ? await readSteps(trx, run.id, lastStep + 1, lastStep + behind) : [] };
}

/**
 * Whether the state after `step` may stay unsaved. The step must follow the last one by number, for `stateOf` to find it,
 * and this process must have scored that one: servers that take turns would otherwise keep scoring each other's steps.
 */
export const canWait = (run: RunRow, step: number, known: KnownState | undefined): boolean =>
  known?.stepCount === run.step_count && known.lastStep === step - 1 && step % SAVE_EVERY_STEPS !== 0;

export async function saveStates(trx: Queries, states: readonly (readonly [run: number, KnownState])[]): Promise<void> {
  if (states.length === 0) return;
  await trx
    .insertInto("scorer_states")
    .values(states.map(([run, known]) => ({ run, state: JSON.stringify(known) })))
    .onConflict((conflict) => conflict.column("run").doUpdateSet(({ ref }) => ({ state: ref("excluded.state") })))
    .execute();
}
