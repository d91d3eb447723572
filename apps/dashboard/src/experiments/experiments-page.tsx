import type * as wire from "@rb/types/wire";
import { Link } from "react-router";
import { searchParamsOf } from "../api/api.js";
import { useGet } from "../api/query-client.js";
import { count, when } from "../ui/format.js";
import { Loaded } from "../ui/loaded.js";
import { hasSeveralOwners, ownerName, scopeOf } from "../ui/owner.js";
import { Empty, Page, Quote } from "../ui/page.js";
import { useAddress } from "../ui/use-address.js";

export function ExperimentsPage() {
  const { scope } = useAddress();
  const query = useGet<wire.Experiment[]>("monitor/experiments", scope);
  return (
    <Page title="Experiments" intro="The same agent with rb on and off, on real work.">
      <Loaded query={query}>
        {(experiments) =>
          experiments.length === 0 ? (
            <Empty title="No experiments yet">
              <p>
                Give each run the same experiment and its own unit, then grade it. Half of the units run without rb.
              </p>
              <Quote
                text={
                  'rbMiddleware(rb, { runId, experiment: { experimentId: "rollout", unitId: ticketId } });\nawait rb.reportOutcome(runId, "success");'
                }
              />
            </Empty>
          ) : (
            <div className="card">
              <table className="experiments">
                <thead>
                  <tr>
                    <th scope="col">Experiment</th>
                    <th scope="col" className="number">
                      Runs on
                    </th>
                    <th scope="col" className="number">
                      Runs off
                    </th>
                    <th scope="col" className="number">
                      Last run
                    </th>
                  </tr>
                </thead>
                <tbody>
                  {experiments.map(({ experiment_id: id, runs, updated_at, ...owner }) => (
                    <tr key={`${ownerName(owner)} ${id}`}>
                      <td>
                        <Link to={`report?${searchParamsOf({ id, ...scopeOf(owner) })}`}>{id}</Link>
                        {hasSeveralOwners(experiments) && <div className="muted small">{ownerName(owner)}</div>}
                      </td>
                      <td className="number">{count(runs.on)}</td>
                      <td className="number">{count(runs.off)}</td>
                      <td className="number muted">{when(updated_at)}</td>
                    </tr>
                  ))}
                </tbody>
              </table>
            </div>
          )
        }
      </Loaded>
    </Page>
  );
}
