import type * as wire from "@rb/types/wire";
import { Link } from "react-router";
import type { Params } from "../api/api.js";
import { useGet } from "../api/query-client.js";
import { runHref } from "../runs/run-parts.js";
import { money } from "../ui/format.js";
import { Loaded } from "../ui/loaded.js";
import { MODE_NAMES } from "../ui/money-tiles.js";

const SHOWN = 5;

export const NotableRuns = ({ filter }: { filter: Params }) => (
  <div className="spend-breakdown">
    <RunList title="Dearest runs" filter={filter} />
    <RunList title="Dearest stuck runs" filter={{ ...filter, stuck: "true" }} />
  </div>
);

function RunList({ title, filter }: { title: string; filter: Params }) {
  const runs = useGet<wire.Run[]>("monitor/runs", { ...filter, sort: "cost_usd", limit: SHOWN });
  return (
    <section className="card" aria-label={title}>
      <h2>{title}</h2>
      <Loaded query={runs}>
        {(rows) =>
          rows.length === 0 ? (
            <p className="muted">None.</p>
          ) : (
            <table>
              <tbody>
                {rows.map((run) => (
                  <tr key={runHref(run)}>
                    <td className="task">
                      <Link className="clip" to={runHref(run)}>
                        {run.title}
                      </Link>
                    </td>
                    <td className="number muted">{MODE_NAMES[run.mode ?? "live"]}</td>
                    <td className="number">{money(run.cost_usd)}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          )
        }
      </Loaded>
    </section>
  );
}
