import type * as wire from "@rb/types/wire";
import { Link } from "react-router";
import { searchParamsOf } from "../api/api.js";
import { compact, count, money, percent, score } from "../ui/format.js";
import { scopeOf } from "../ui/owner.js";

export const ARMS = ["on", "off"] as const;

type Cell = readonly [figure: string, detail?: string];

const span = (interval: readonly number[] | null, format: (value: number) => string) =>
  interval?.map((end) => format(end)).join(" to ");

const priced = (amount: number | null, { assumed }: wire.ArmReport["cost"]) =>
  money(amount) + (assumed && amount !== null ? " (assumed price)" : "");

const ROWS: Readonly<Record<string, (arm: wire.ArmReport) => Cell>> = {
  Runs: (arm) => [count(arm.n_runs), `${count(arm.n_graded)} graded`],
  "Success rate": (arm) => [percent(arm.success_rate), span(arm.success_ci_95, percent)],
  "Cost per run": ({ cost }) => [priced(cost.cost_per_run_usd, cost), span(cost.cost_per_run_ci_95, money)],
  "Cost per solved task": ({ cost }) => [priced(cost.cost_per_solved_usd, cost)],
  "Median tokens per run": (arm) => [compact(arm.tokens_per_run.median)],
  "Calls per run": (arm) => [compact(arm.steps_per_run)],
  "Reasoning health": (arm) => [score(arm.reasoning_health)],
};

export function ArmsTable({ report }: { report: wire.ExperimentReport }) {
  const scope = scopeOf(report);
  return (
    <div className="card">
      <table className="arms">
        <thead>
          <tr>
            <th scope="col">Measure</th>
            {ARMS.map((arm) => (
              <th key={arm} scope="col">
                <i className={`swatch arm-${arm}`} />{" "}
                <Link to={`/?${searchParamsOf({ ...scope, experiment_id: report.experiment_id, arm })}`}>rb {arm}</Link>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Object.entries(ROWS).map(([name, cellOf]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {ARMS.map((arm) => {
                const [figure, detail] = cellOf(report.arms[arm]);
                return (
                  <td key={arm}>
                    <strong>{figure}</strong> <span className="muted small">{detail}</span>
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
