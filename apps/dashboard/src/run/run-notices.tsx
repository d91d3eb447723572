import type * as wire from "@rb/types/wire";
import { Link } from "react-router";
import { route } from "../api/api.js";
import { useGet } from "../api/query-client.js";
import { MODE_MEANINGS, runHref } from "../runs/run-parts.js";
import { plural, when } from "../ui/format.js";
import { ownerName, scopeOf } from "../ui/owner.js";
import { useAddress } from "../ui/use-address.js";

export const FINISH_CHECK = "finish_check";
const MAX_NAMED = 10;

/** What a reader should know before trusting the rest of the page. */
export function RunNotices({ run }: { run: wire.RunTimeline }) {
  const { steps, mode = "live", lost_steps: lost = [], namesakes = [] } = run;
  const doubted = steps.findLast(({ fired }) => fired.includes(FINISH_CHECK));
  return (
    <>
      {namesakes.length > 0 && (
        <p className="banner">
          <span>
            This is the run of {ownerName(run)}. Another has the same id in{" "}
            {namesakes.map((owner) => (
              <Link key={ownerName(owner)} className="listed" to={runHref({ ...owner, run_id: run.run_id })}>
                {ownerName(owner)}
              </Link>
            ))}
            .
          </span>
        </p>
      )}
      {mode !== "live" && <p className="banner">{MODE_MEANINGS[mode]}</p>}
      {mode === "live" && run.arm === "off" && (
        <p className="banner">This run is in its experiment's off arm, so rb changed nothing.</p>
      )}
      {run.stopped && (
        <p className="banner">The agent never reported an end, and has been silent since {when(run.updated_at)}.</p>
      )}
      {lost.length > 0 && (
        <p className="banner warn">
          {plural(lost.length, "call")} never reached the server (no. {lost.slice(0, MAX_NAMED).join(", ")}
          {lost.length > MAX_NAMED && ", …"}), so the totals here are too low.
        </p>
      )}
      {doubted && <FinishFinding run={run} call={doubted.step} />}
    </>
  );
}

function FinishFinding({ run, call }: { run: wire.RunTimeline; call: number }) {
  const { data: step } = useGet<wire.StepDetail>(route`monitor/runs/${run.run_id}/steps/${call}`, scopeOf(run));
  const { hrefWith } = useAddress();
  const isLast = call === run.steps.at(-1)?.step;
  return (
    <div className={`banner ${isLast ? "warn" : ""}`}>
      <p>
        <strong>
          Finish check:{" "}
          {isLast
            ? "the last reply claims more than the run shows."
            : "an earlier reply claimed more than the run showed."}
        </strong>{" "}
        {step?.firings.find(({ name }) => name === FINISH_CHECK)?.advice}
      </p>
      <Link to={hrefWith({ call, cut: undefined })}>See call {call}</Link>
    </div>
  );
}
