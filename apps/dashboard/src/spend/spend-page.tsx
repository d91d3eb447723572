import type * as wire from "@rb/types/wire";
import { useState } from "react";
import { useGet } from "../api/query-client.js";
import { Commands } from "../ui/commands.js";
import { anyOf, Choice } from "../ui/filters.js";
import { count, money, percent, plural } from "../ui/format.js";
import { Loaded } from "../ui/loaded.js";
import { MODE_NAMES } from "../ui/money-tiles.js";
import { Empty, Page, Tile } from "../ui/page.js";
import { useAddress } from "../ui/use-address.js";
import { Breakdown } from "./breakdown.js";
import { GroupTable } from "./group-table.js";
import { NotableRuns } from "./notable-runs.js";
import "./spend.css";

const DAY_MS = 86_400_000;

const MODES = {
  live: { name: MODE_NAMES.live, about: "Calls that went through rb. Their saving is real." },
  shadow: { name: MODE_NAMES.shadow, about: "Calls that rb only watched. Nothing was saved." },
  replay: { name: MODE_NAMES.replay, about: "Recorded calls, replayed afterwards. Nothing was saved." },
  all: {
    name: "All together",
    about: "Live, shadow and replayed calls added up. A live run whose log was also replayed counts twice.",
  },
} as const;

const PERIODS = [
  ["", "Any time"],
  ["1", "Today"],
  ["7", "Last 7 days"],
  ["30", "Last 30 days"],
] as const;

export function SpendPage() {
  const { params, scope } = useAddress();
  const [today] = useState(() => Math.floor(Date.now() / DAY_MS));
  const since = Number(params.days) > 0 ? Math.max(0, today + 1 - Math.ceil(Number(params.days))) * DAY_MS : undefined;
  const filter = { ...scope, agent_name: params.agent_name, model: params.model, since };
  const spend = useGet<wire.Spend>("monitor/spend", { ...filter, mode: params.mode });
  const { data: facets } = useGet<wire.RunFacets>("monitor/facets", scope);
  const narrowed = Boolean(params.days ?? params.agent_name ?? params.model ?? params.mode);
  if (spend.data?.by_mode.length === 0 && !narrowed && !spend.isPlaceholderData) return <NoSpend />;
  return (
    <Page title="Spend" intro={spend.data && MODES[spend.data.mode].about}>
      <search className="toolbar">
        {spend.data && <ModePicker spend={spend.data} />}
        <Choice name="Period" param="days" options={PERIODS} />
        <Choice name="Agent" param="agent_name" options={anyOf("Any agent", facets?.agent_name)} />
        <Choice name="Model" param="model" options={anyOf("Any model", facets?.model)} />
      </search>
      <Loaded query={spend}>
        {(data) =>
          data.total.calls === 0 ? (
            <Empty title="No call matches">Choose another kind of run, or a longer period.</Empty>
          ) : (
            <>
              <Totals spend={data} />
              <Breakdown spend={data} />
              <GroupTable by="day" rows={data.by_day} mode={data.mode} />
              <GroupTable by="agent" rows={data.by_agent} mode={data.mode} />
              <GroupTable by="model" rows={data.by_model} mode={data.mode} />
              <NotableRuns filter={{ ...filter, mode: data.mode === "all" ? undefined : data.mode }} />
            </>
          )
        }
      </Loaded>
    </Page>
  );
}

/** Each kind of run shows its own cost, so that none is overlooked. */
function ModePicker({ spend }: { spend: wire.Spend }) {
  const { change } = useAddress();
  return (
    <fieldset className="spend-modes" aria-label="Kind of run">
      {Object.entries(MODES).map(([mode, { name }]) => {
        const sums = spend.by_mode.find((each) => each.name === mode);
        return (
          <button key={mode} type="button" aria-pressed={mode === spend.mode} onClick={() => change({ mode })}>
            {name} {sums && <span className="muted">{costOf(sums)}</span>}
          </button>
        );
      })}
    </fieldset>
  );
}

const costOf = (sums: wire.SpendSums) => money(sums.unpriced_calls === sums.calls ? null : sums.cost_usd);

function Totals({ spend: { mode, total, by_mode } }: { spend: wire.Spend }) {
  const costIn = (isLive: boolean) =>
    by_mode
      .filter(({ name }) => (mode === "all" || name === mode) && (name === "live") === isLive)
      .reduce((all, { cost_usd }) => all + cost_usd, 0);
  const [live, other] = [costIn(true), costIn(false)];
  const doubts = [
    total.unpriced_calls > 0 && `${plural(total.unpriced_calls, "call")} with no price left out`,
    total.assumed_calls > 0 && `prices assumed for ${plural(total.assumed_calls, "call")}`,
    total.estimated_calls > 0 && `tokens estimated for ${plural(total.estimated_calls, "call")}`,
  ].filter(Boolean);
  const tone = (saved: number) => (saved < 0 ? "bad" : "good");
  return (
    <dl className="tiles">
      <Tile name="Cost" value={costOf(total)} note={doubts.join("; ") || "at list prices"} />
      <Tile name="Calls" value={count(total.calls)} note={`in ${plural(total.runs, "run")}`} />
      {live > 0 && (
        <Tile
          name="Saved"
          value={money(total.saved_usd)}
          note={`${percent(total.saved_usd / (live + total.saved_usd))} of the live runs' cost without rb`}
          tone={tone(total.saved_usd)}
        />
      )}
      {other > 0 && (
        <Tile
          name="rb would save"
          value={money(total.would_save_usd)}
          note={`${percent(total.would_save_usd / other)}, estimated; ${mode === "replay" ? "after" : "shadow runs before"} restores`}
        />
      )}
    </dl>
  );
}

const NoSpend = () => (
  <Page title="Spend">
    <Empty title="No calls yet">
      <p>To see what your coding agents have cost so far, replay their logs:</p>
      <Commands lines={["rb replay --save"]} />
    </Empty>
  </Page>
);
