import type { RunInfo } from "@rb/types";
import type { Queries } from "../database/dialect.js";
import type { RunRow } from "../database/schema.js";

const OF_A_RUN = ["steps", "results", "run_models", "spend", "spend_parts"] as const;

const NO_STEPS = {
  ...{ step_count: 0, fresh_tokens: 0, cache_read_tokens: 0, cache_write_tokens: 0, output_tokens: 0 },
  ...{ cost_usd: null, saved_usd: null, unpriced_steps: 0, assumed_steps: 0, model: null, health: null },
  ...{ composite_sum: 0, firing_count: 0, note_count: 0, edit_count: 0, stuck_steps: 0 },
} satisfies Partial<RunRow>;

/** A run that really went through rb keeps its figures, even if its log is replayed under the same id. */
export const isReplayOfLiveRun = (run: RunRow, { metadata }: RunInfo): boolean =>
  metadata?.replayed === true && run.mode !== "replay" && run.started === 1 && run.step_count > 0;

/** Empties a replayed run when another replay of it starts. Its grade and what it taught stay. Gives what changed. */
export async function clearEarlierReplay(trx: Queries, run: RunRow, { metadata }: RunInfo): Promise<Partial<RunRow>> {
  const replayId = metadata?.replay_id;
  if (run.mode !== "replay" || replayId === undefined || JSON.parse(run.metadata).replay_id === replayId) return {};
  for (const table of OF_A_RUN) await trx.deleteFrom(table).where("run", "=", run.id).execute();
  return NO_STEPS;
}
