import { maskSecrets } from "@rb/text";
import type { RunInfo, StepReport } from "@rb/types";
import type { Grade, RunRow } from "../database/schema.js";
import { maskedJson } from "../masked-json.js";
import { readHealth, withStep } from "./health-trace.js";

// What each kind of event changes in a run's row.

const label = (value: unknown): string | null =>
  typeof value === "string" || typeof value === "number" ? String(value) : null;

const share = (value: unknown): number | null => (typeof value === "number" && value >= 0 && value <= 1 ? value : null);

/** A repeated start may add what the first left out, but it cannot move a run to another experiment or arm. */
export function afterStart(run: RunRow, info: RunInfo): Partial<RunRow> {
  const given = info.metadata ?? {};
  const experiment = {
    experiment_id: run.experiment_id ?? label(given.experiment_id),
    arm: run.arm ?? label(given.arm),
    assignment_unit: run.assignment_unit ?? label(given.assignment_unit),
  };
  const known = JSON.parse(run.metadata) as Record<string, unknown>;
  const fixed = Object.entries(known).filter(([key]) => Object.hasOwn(experiment, key) && label(known[key]) !== null);
  return {
    started: 1,
    agent_name: info.agentName ?? run.agent_name,
    model: info.model ?? run.model,
    framework: info.framework ?? run.framework,
    codebase_id: info.codebaseId ?? run.codebase_id,
    task_profile: info.taskProfile ?? run.task_profile,
    task: info.task ? maskSecrets(info.task) : run.task,
    metadata: maskedJson({ ...known, ...given, ...Object.fromEntries(fixed) }),
    ...experiment,
    on_fraction: run.on_fraction ?? share(given.on_fraction),
    mode: given.replayed === true ? "replay" : experiment.arm === "off" && run.mode === "shadow" ? "live" : run.mode,
    file: typeof given.file === "string" ? maskSecrets(given.file) : run.file,
  };
}

/**
 * A run is in shadow mode if rb applied none of its steps, or if a step that it did not apply claims a saving. One step
 * that a fault left unchanged does not make it so, and neither does an experiment's off arm.
 */
function modeAfter(run: RunRow, { applied, savedUsd }: StepReport): RunRow["mode"] {
  if (run.mode === "replay" || run.arm === "off") return run.mode;
  if (applied) return run.saved_usd ? run.mode : "live";
  return run.step_count === 0 || savedUsd ? "shadow" : run.mode;
}

export const plus = (total: number | null, amount: number | null | undefined) =>
  amount === null || amount === undefined ? total : (total ?? 0) + amount;

export function afterStep(run: RunRow, step: StepReport): Partial<RunRow> {
  const tokens = (count = 0) => Math.round(count);
  return {
    // A replayed run happened before it was stored.
    started_at: step.timestamp > 0 ? Math.min(run.started_at, Math.round(step.timestamp)) : run.started_at,
    model: run.model ?? step.modelId,
    mode: modeAfter(run, step),
    step_count: run.step_count + 1,
    fresh_tokens: run.fresh_tokens + tokens(step.usage?.fresh),
    cache_read_tokens: run.cache_read_tokens + tokens(step.usage?.cacheRead),
    cache_write_tokens: run.cache_write_tokens + tokens(step.usage?.cacheWrite),
    output_tokens: run.output_tokens + tokens(step.usage?.output),
    cost_usd: plus(run.cost_usd, step.cost?.total),
    saved_usd: plus(run.saved_usd, step.savedUsd),
    unpriced_steps: run.unpriced_steps + (step.cost ? 0 : 1),
    assumed_steps: run.assumed_steps + Number(step.priceAssumed ?? false),
    composite_sum: run.composite_sum + step.composite,
    firing_count: run.firing_count + step.firings.length,
    note_count: run.note_count + step.notes.length,
    edit_count: run.edit_count + step.edits.length,
    stuck_steps: run.stuck_steps + Number(step.stuck),
    health: JSON.stringify(withStep(readHealth(run.health), step.step, step.composite)),
  };
}

/** `success` and `failure`, alone or before a reason, are grades. Any other outcome only says how the run ended. */
const gradeOf = (outcome: string): Grade | null =>
  (/^\s*(success|failure)(?![a-z])/i.exec(outcome)?.[1]?.toLowerCase() as Grade | undefined) ?? null;

export function afterFinish(run: RunRow, outcome: string, implied: boolean): Partial<RunRow> {
  const now = Date.now();
  const due = { distill_at: run.distill_at ?? (run.step_count > 0 ? now : null) };
  if (implied && run.outcome !== null && !run.outcome_implied) return due;
  return {
    ...due,
    finished_at: implied ? now : (run.finished_at ?? now),
    outcome: maskSecrets(outcome),
    outcome_implied: Number(implied),
    grade: gradeOf(outcome),
  };
}
