import type * as wire from "@rb/types/wire";
import type { StoreFlags } from "../../backend/store-option.js";
import { withStore } from "../../backend/with-store.js";
import { count, dollars } from "../../terminal/figures.js";
import { paragraph, table } from "../../terminal/layout.js";
import { printJson } from "../../terminal/print-json.js";
import { UsageError } from "../../usage-error.js";

interface ReportFlags extends StoreFlags {
  readonly onFraction?: number;
  readonly json?: boolean;
}

const MAX_NAMED = 10;

const shown = (value: number | null, format: (known: number) => string) => (value === null ? "?" : format(value));
const percent = (fraction: number) => `${(100 * fraction).toFixed(1)}%`;
const signed = (fraction: number) => `${fraction >= 0 ? "+" : ""}${(100 * fraction).toFixed(1)}`;

function change(size: number | null, unit: string, interval?: readonly number[] | null): string[] {
  return [shown(size, (known) => signed(known) + unit), interval ? interval.map(signed).join(" to ") : ""];
}

function formatReport({ verdict, arms, comparison, srm, caveats }: wire.ExperimentReport): string {
  const row = (name: string, figure: (arm: wire.ArmReport) => string, rest: string[] = []) => [
    name,
    figure(arms.on),
    figure(arms.off),
    ...rest,
  ];
  const { cost_per_run_usd: cost, success_rate: success } = comparison;
  const rows = [
    ["", "on", "off", "change", "95% interval"],
    row("Runs", (arm) => count(arm.n_runs)),
    row("Graded", (arm) => count(arm.n_graded)),
    row("Success", (arm) => shown(arm.success_rate, percent), change(success.delta, " pts", success.ci_95)),
    row(
      "Cost a run",
      (arm) => dollars(arm.cost.cost_per_run_usd) + (arm.cost.assumed ? " (assumed)" : ""),
      change(cost.pct, "%", cost.ci_95),
    ),
    row(
      "Cost a solved task",
      (arm) => dollars(arm.cost.cost_per_solved_usd),
      change(comparison.cost_per_solved_usd.pct, "%"),
    ),
    row(
      "Median tokens",
      (arm) => shown(arm.tokens_per_run.median, count),
      change(comparison.tokens_per_run_median.pct, "%"),
    ),
    row("Steps a run", (arm) => shown(arm.steps_per_run, (steps) => steps.toFixed(1))),
    row("Reasoning health", (arm) => shown(arm.reasoning_health, (health) => health.toFixed(2))),
  ];
  return [
    paragraph(verdict.text),
    "",
    ...table(rows),
    "",
    `Sample ratio: ${count(srm.observed.on)} units on, ${count(srm.observed.off)} off (p = ${srm.p_value.toPrecision(2)})`,
    ...caveats.map((caveat) => paragraph(caveat, "- ")),
  ].join("\n");
}

function sayWhichFlags(error: Error & { status?: number }): never {
  if (error.name !== "AmbiguousError" && error.status !== 409) throw error;
  throw new UsageError(`${error.message} Use --org, with --project or --no-project.`);
}

export function showReport(experimentId: string, flags: ReportFlags): Promise<void> {
  const { onFraction, org, project } = flags;
  return withStore(flags, async ({ experiments }) => {
    const owner = { orgId: org, projectId: project === false ? null : project };
    const report = await experiments.report(experimentId, { onFraction, ...owner }).catch(sayWhichFlags);
    if (!report) {
      const known = (await experiments.list()).slice(0, MAX_NAMED).map(({ experiment_id }) => experiment_id);
      throw new Error(
        `No run is in the experiment "${experimentId}". ${known.length > 0 ? `Recent ones: ${known.join(", ")}.` : "There are no experiments yet."}`,
      );
    }
    if (flags.json) printJson(report);
    else process.stdout.write(`${formatReport(report)}\n`);
  });
}
