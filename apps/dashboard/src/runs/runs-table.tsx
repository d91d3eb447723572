import type * as wire from "@rb/types/wire";
import { Link } from "react-router";
import { count, money, percent, when } from "../ui/format.js";
import { ASSUMED, savedShare, toneOf } from "../ui/money-tiles.js";
import { hasSeveralOwners, ownerName } from "../ui/owner.js";
import { useAddress } from "../ui/use-address.js";
import { HealthTrace, runHref, Status } from "./run-parts.js";

export const SORTS = {
  started_at: "Started",
  mean_composite: "Trouble",
  step_count: "Calls",
  cost_usd: "Cost",
  saved_usd: "Saved",
};

function SortHead({ by, className = "number" }: { by: keyof typeof SORTS; className?: string }) {
  const { params, change } = useAddress();
  const active = (params.sort ?? "started_at") === by;
  const rising = active && params.order === "asc";
  return (
    <th scope="col" className={className} aria-sort={active ? (rising ? "ascending" : "descending") : undefined}>
      <button
        type="button"
        className="plain"
        onClick={() => change({ sort: by, order: active && !rising ? "asc" : undefined })}
      >
        {SORTS[by]}
      </button>
    </th>
  );
}

export function RunsTable({ runs }: { runs: readonly wire.Run[] }) {
  const namesOwners = hasSeveralOwners(runs);
  return (
    <div className="card">
      <table className="runs">
        <thead>
          <tr>
            <th scope="col">Task</th>
            <th scope="col">Outcome</th>
            <SortHead by="mean_composite" className="" />
            <SortHead by="step_count" />
            <SortHead by="cost_usd" />
            <SortHead by="saved_usd" />
            <SortHead by="started_at" />
          </tr>
        </thead>
        <tbody>
          {runs.map((run) => (
            <tr key={runHref(run)}>
              <td className="task">
                <Link className="clip" to={runHref(run)}>
                  {run.title}
                </Link>
                <span className="clip muted small">
                  {[namesOwners && ownerName(run), run.run_id, run.agent_name, run.model].filter(Boolean).join(" · ")}
                </span>
              </td>
              <td className="badges">
                <Status run={run} /> {run.stuck_steps > 0 && <span className="badge warn">Stuck</span>}
              </td>
              <td className="trace">
                <HealthTrace peaks={run.health.peaks} />
              </td>
              <td className="number" data-name="Calls">
                {count(run.step_count)}
              </td>
              <td className="number" data-name="Cost">
                {money(run.cost_usd)}
                {!!run.assumed_steps && (
                  <small className="muted" title={ASSUMED}>
                    {" "}
                    assumed
                  </small>
                )}
              </td>
              <td className="number" data-name="Saved">
                <span className={toneOf(run)}>{money(run.saved_usd)}</span>
                {savedShare(run) !== null && <span className="share muted small">{percent(savedShare(run))}</span>}
                {run.mode !== "live" && run.saved_usd !== null && <small className="muted"> if applied</small>}
              </td>
              <td className="number muted started">{when(run.started_at)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
