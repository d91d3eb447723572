import type * as wire from "@rb/types/wire";
import { route } from "../api/api.js";
import { useChange, useGet } from "../api/query-client.js";
import { count, percent } from "../ui/format.js";
import { Loaded, Problem } from "../ui/loaded.js";
import { ownerName, scopeOf } from "../ui/owner.js";
import { Page } from "../ui/page.js";
import { useAddress } from "../ui/use-address.js";
import { ArmsTable } from "./arms-table.js";
import { DailyCurves } from "./daily-curves.js";
import { Effects } from "./effects.js";

const TONES = {
  better: "good",
  worse: "bad",
  mixed: "warn",
  unbalanced: "warn",
  not_enough_runs: "",
  no_difference: "",
};

export function ExperimentPage() {
  const { params, scope } = useAddress();
  const { id = "-", on_fraction } = params;
  const query = useGet<wire.ExperimentReport>(route`monitor/experiments/${id}/report`, { ...scope, on_fraction });
  return (
    <Page
      title={id}
      intro={`An experiment${query.data ? ` of ${ownerName(query.data)}` : ""}: rb on against rb off. Intervals are 95%.`}
    >
      <Loaded query={query}>
        {(report) => (
          <>
            <p className={`banner verdict ${TONES[report.verdict.kind]}`}>{report.verdict.text}</p>
            {(report.srm.flagged || report.srm.on_fraction !== 0.5) && <SampleRatio report={report} />}
            <Effects {...report} />
            <ArmsTable report={report} />
            <DailyCurves days={report.timeseries} />
            {report.caveats.length > 0 && (
              <section className="card padded">
                <h2>Keep in mind</h2>
                <ul className="caveats">
                  {report.caveats.map((caveat) => (
                    <li key={caveat}>{caveat}</li>
                  ))}
                </ul>
              </section>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function SampleRatio({ report }: { report: wire.ExperimentReport }) {
  const { observed, on_fraction, flagged } = report.srm;
  const { change } = useAddress();
  const plan = useChange("patch", route`monitor/experiments/${report.experiment_id}`, scopeOf(report), () =>
    change({ on_fraction: undefined }),
  );
  return (
    <div className={`banner ${flagged ? "warn" : ""}`} role={flagged ? "alert" : undefined}>
      <p>
        {flagged && <strong>Sample ratio mismatch. </strong>}
        {count(observed.on)} units are on and {count(observed.off)} off, where {percent(on_fraction)} should be on.
        {flagged && " Check whether one arm loses runs, or set the share that you planned."}
      </p>
      <form className="inline" action={(fields) => plan.mutate({ on_fraction: Number(fields.get("share")) / 100 })}>
        <label>
          Planned % on
          <input
            name="share"
            type="number"
            min={0}
            max={100}
            step="any"
            required
            defaultValue={Math.round(on_fraction * 1000) / 10}
          />
        </label>
        <button type="submit">Save</button>
      </form>
      {plan.error && <Problem error={plan.error} />}
    </div>
  );
}
