import type * as wire from "@rb/types/wire";
import { Link, useNavigate } from "react-router";
import { route, searchParamsOf } from "../api/api.js";
import { useGet } from "../api/query-client.js";
import { Status } from "../runs/run-parts.js";
import { DeleteButton } from "../ui/form-dialog.js";
import { count, plural, when } from "../ui/format.js";
import { Loaded } from "../ui/loaded.js";
import { MoneyTiles } from "../ui/money-tiles.js";
import { Empty, Page, Quote, Tile } from "../ui/page.js";
import { useAddress } from "../ui/use-address.js";
import { CallDetail } from "./call-detail.js";
import { CallList } from "./call-list.js";
import { Timeline } from "./timeline.js";

export function RunPage() {
  const { params, scope } = useAddress();
  const query = useGet<wire.RunTimeline>(route`monitor/runs/${params.id ?? "-"}/timeline`, scope);
  return (
    <>
      {!query.data && <title>Run · rb</title>}
      <Loaded query={query}>{(run) => <Run run={run} />}</Loaded>
    </>
  );
}

function Run({ run }: { run: wire.RunTimeline }) {
  const { params, change } = useAddress();
  const { steps } = run;
  const stuck = steps.find((step) => step.stuck);
  const selected = steps.find(({ step }) => String(step) === params.call) ?? stuck ?? steps[0];
  const replayed = run.metadata.replayed === true;
  const select = (call: number) => change({ call });
  return (
    <Page title={run.title} intro={<RunFacts run={run} />}>
      <dl className="tiles">
        <Tile name="Calls" value={count(run.step_count)} note={stuck ? `stuck at call ${stuck.step}` : "never stuck"} />
        <Tile name="Notes" value={count(run.note_count)} note={`and ${plural(run.edit_count, "output")} shortened`} />
        <MoneyTiles sums={run} />
      </dl>
      {steps.some((step) => !step.applied) && (
        <p className="banner">
          rb only watched this run. Its notes and cuts are what it would have done, and were not sent.
        </p>
      )}
      {replayed && (
        <p className="banner">
          This is a replay of a recorded run. It shows what rb would have sent, which the model never saw.
        </p>
      )}
      {selected ? (
        <>
          <Timeline steps={steps} selected={selected} onSelect={select} />
          <div className="calls">
            <CallList steps={steps} selected={selected.step} onSelect={select} />
            <CallDetail runId={run.run_id} call={selected.step} replayed={replayed} />
          </div>
        </>
      ) : (
        <Empty title="No calls yet">Each model call appears here as soon as the agent reports it.</Empty>
      )}
    </Page>
  );
}

function RunFacts({ run }: { run: wire.Run }) {
  const navigate = useNavigate();
  const { scope } = useAddress();
  const reason = run.outcome?.includes(":") ? run.outcome : null;
  return (
    <>
      <div className="facts">
        <Status run={run} />
        <span>{[reason, run.run_id, run.agent_name, run.model, when(run.started_at)].filter(Boolean).join(" · ")}</span>
        {run.experiment_id && (
          <Link to={`/experiments/report?${searchParamsOf({ id: run.experiment_id, ...scope })}`}>
            {run.experiment_id}, rb {run.arm}
          </Link>
        )}
        <DeleteButton noun="run" path={route`monitor/runs/${run.run_id}`} onDone={() => navigate("/")} />
      </div>
      {run.task && run.task.trim() !== run.title && (
        <details>
          <summary>The whole task</summary>
          <Quote text={run.task} />
        </details>
      )}
    </>
  );
}
