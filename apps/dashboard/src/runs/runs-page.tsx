import type * as wire from "@rb/types/wire";
import { Link } from "react-router";
import { searchParamsOf } from "../api/api.js";
import { useGet } from "../api/query-client.js";
import { Commands } from "../ui/commands.js";
import { anyOf, Choice, PAGE_SIZE, Pager, SearchBox } from "../ui/filters.js";
import { count, plural } from "../ui/format.js";
import { Loaded } from "../ui/loaded.js";
import { MODE_NAMES, MoneyTiles } from "../ui/money-tiles.js";
import { Empty, Page, Quote, Tile } from "../ui/page.js";
import { useAddress } from "../ui/use-address.js";
import { STATUS_NAMES } from "./run-parts.js";
import { RunsTable, SORTS } from "./runs-table.js";

/** To the API, a stopped run is one that is running. */
const STATUS_FILTERS: Readonly<Record<string, object>> = {
  running: { stopped: "false" },
  stopped: { status: "running", stopped: "true" },
};

export function RunsPage() {
  const { params, scope } = useAddress();
  const { sort, order, offset, ...chosen } = params;
  const filter = { ...chosen, ...STATUS_FILTERS[chosen.status ?? ""] };
  const runs = useGet<wire.Run[]>("monitor/runs", { ...filter, sort, order, offset, limit: PAGE_SIZE });
  const { data: totals } = useGet<wire.RunTotals>("monitor/health-summary", filter);
  const { data: facets } = useGet<wire.RunFacets>("monitor/facets", scope);
  const narrowed = Object.keys(chosen).some((name) => !(name in scope)) || offset !== undefined;
  if (runs.data?.length === 0 && !narrowed && !runs.isPlaceholderData) return <NoRuns />;
  return (
    <Page
      title="Runs"
      intro={
        filter.experiment_id &&
        `In the experiment ${filter.experiment_id}${filter.arm ? `, with rb ${filter.arm}` : ""}`
      }
    >
      {totals && (
        <dl className="tiles modes">
          <Tile
            name="Runs"
            value={count(totals.runs)}
            note={`${count(totals.succeeded)} solved, ${count(totals.failed)} failed`}
          />
          <Tile name="Got stuck" value={count(totals.stuck_runs)} note={`of ${plural(totals.runs, "run")}`} />
          {totals.by_mode?.map((sums) => (
            <MoneyTiles key={sums.mode} sums={sums} />
          ))}
        </dl>
      )}
      <search className="toolbar">
        <SearchBox name="Search tasks and ids" />
        <Choice
          name="Outcome"
          param="status"
          options={[["", "Any outcome"], ...Object.entries(STATUS_NAMES), ["stopped", "Stopped"]]}
        />
        <Choice
          name="Stuck"
          param="stuck"
          options={[
            ["", "Stuck or not"],
            ["true", "Got stuck"],
            ["false", "Never stuck"],
          ]}
        />
        <Choice name="Agent" param="agent_name" options={anyOf("Any agent", facets?.agent_name)} />
        <Choice name="Model" param="model" options={anyOf("Any model", facets?.model)} />
        {(chosen.mode || totals?.by_mode?.some(({ mode }) => mode !== "live")) && (
          <Choice name="Mode" param="mode" options={[["", "Live or not"], ...Object.entries(MODE_NAMES)]} />
        )}
        <span className="narrow-only">
          <Choice
            name="Sort by"
            param="sort"
            options={Object.entries(SORTS).map(([value, name]) => [value, `Sort: ${name}`])}
          />
        </span>
      </search>
      <Loaded query={runs}>
        {(rows) =>
          rows.length === 0 ? (
            <Empty title="No run matches">
              <Link to={`/?${searchParamsOf(scope)}`}>Show all runs</Link>
            </Empty>
          ) : (
            <RunsTable runs={rows} />
          )
        }
      </Loaded>
      {runs.data && totals && <Pager given={runs.data.length} total={totals.runs} loading={runs.isPlaceholderData} />}
    </Page>
  );
}

const NoRuns = () => (
  <Page title="Runs">
    <Empty title="No runs yet">
      <p>They appear here as they happen. Try the demo, or load recorded runs:</p>
      <Commands lines={["rb demo", "rb replay ~/.claude/projects --save"]} />
      <p>
        For your own agent, make a key with <code>rb keys create</code>:
      </p>
      <Quote text={`new ReasonBlocks({ apiKey, baseUrl: "${location.origin}" })`} />
    </Empty>
  </Page>
);
