import type * as wire from "@rb/types/wire";
import { useEffect, useRef } from "react";
import { Link } from "react-router";
import { route } from "../api/api.js";
import { useGet } from "../api/query-client.js";
import { count, plural } from "../ui/format.js";
import { Loaded } from "../ui/loaded.js";
import { MoneyTiles } from "../ui/money-tiles.js";
import { Empty, Page, Tile } from "../ui/page.js";
import { useAddress } from "../ui/use-address.js";
import { CallDetail } from "./call-detail.js";
import { CallList } from "./call-list.js";
import { RunFacts } from "./run-facts.js";
import { RunNotices } from "./run-notices.js";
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
  const folds = steps.flatMap(({ fold }) => fold ?? []);
  const cuts = run.edit_count - folds.flatMap(({ account_call_ids }) => account_call_ids).length;
  const selected =
    params.call === undefined ? (stuck ?? steps[0]) : steps.find(({ step }) => String(step) === params.call);
  // A call that an address or a link names is brought into view. One picked on the timeline must not move the page.
  const picked = useRef<string>(undefined);
  const select = (call: number) => {
    picked.current = String(call);
    change({ call, cut: undefined });
  };
  const calls = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (params.call !== undefined && params.call !== picked.current) calls.current?.lastElementChild?.scrollIntoView();
  }, [params.call]);
  const shortened = `${plural(cuts, "output")} shortened${folds.length > 0 ? `, ${plural(folds.length, "fold")}` : ""}`;
  return (
    <Page title={run.title} intro={<RunFacts run={run} />}>
      <dl className="tiles">
        <Tile name="Calls" value={count(run.step_count)} note={stuck ? `stuck at call ${stuck.step}` : "never stuck"} />
        <Tile name="Notes" value={count(run.note_count)} note={shortened} />
        <MoneyTiles sums={run} />
      </dl>
      <RunNotices run={run} />
      {steps.length > 0 ? (
        <>
          <Timeline steps={steps} selected={selected} onSelect={select} />
          <div className="calls" ref={calls}>
            <CallList steps={steps} lost={run.lost_steps ?? []} selected={selected?.step} onSelect={select} />
            {selected ? <CallDetail run={run} call={selected.step} /> : <NoSuchCall run={run} />}
          </div>
        </>
      ) : (
        <Empty title="No calls yet">Each model call appears here as soon as the agent reports it.</Empty>
      )}
    </Page>
  );
}

function NoSuchCall({ run }: { run: wire.RunTimeline }) {
  const { params, hrefWith } = useAddress();
  const isLost = run.lost_steps?.includes(Number(params.call));
  const last = run.steps.at(-1)?.step;
  return (
    <Empty title={isLost ? `Call ${params.call} never reached the server` : `This run has no call ${params.call}`}>
      <Link to={hrefWith({ call: last })}>Go to the newest, call {last}</Link>
    </Empty>
  );
}
