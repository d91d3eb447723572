import type * as wire from "@rb/types/wire";
import { Link } from "react-router";
import { useGet } from "../api/query-client.js";
import { anyOf, Choice, PAGE_SIZE, Pager, SearchBox } from "../ui/filters.js";
import { count, plural } from "../ui/format.js";
import { Loaded } from "../ui/loaded.js";
import { MoneyTiles } from "../ui/money-tiles.js";
import { Empty, Page, Quote, Tile } from "../ui/page.js";
import { ScopePicker } from "../ui/scope-picker.js";
import { useAddress } from "../ui/use-address.js";
import { STATUS_NAMES } from "./run-parts.js";
import { RunsTable, SORTS } from "./runs-table.js";

export function RunsPage() {
  const { sort, order, offset, ...filter } = useAddress().params;
  const runs = useGet<wire.Run[]>("monitor/runs", { ...filter, sort, order, offset, limit: PAGE_SIZE });
  const { data: totals } = useGet<wire.RunTotals>("monitor/health-summary", filter);
  const { data: facets } = useGet<wire.RunFacets>("monitor/facets");
  const narrowed = Object.keys(filter).length > 0 || offset !== undefined;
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
        <dl className="tiles">
          <Tile
            name="Runs"
            value={count(totals.runs)}
            note={`${count(totals.succeeded)} solved, ${count(totals.failed)} failed`}
          />
          <Tile name="Got stuck" value={count(totals.stuck_runs)} note={`of ${plural(totals.runs, "run")}`} />
          <MoneyTiles sums={totals} />
        </dl>
      )}
      <search className="toolbar">
        <SearchBox name="Search tasks and ids" />
        <Choice name="Outcome" param="status" options={[["", "Any outcome"], ...Object.entries(STATUS_NAMES)]} />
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
        <ScopePicker unset="All" />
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
              <Link to="/">Show all runs</Link>
            </Empty>
          ) : (
            <>
              <RunsTable runs={rows} />
              <Pager shown={rows.length} total={totals?.runs} />
            </>
          )
        }
      </Loaded>
    </Page>
  );
}

const NoRuns = () => (
  <Page title="Runs">
    <Empty title="No runs yet">
      <p>They appear here as they happen. In the folder where the server runs, try the demo or load recorded runs:</p>
      <Quote text={"rb demo\nrb replay ~/.claude/projects --save"} />
      <p>
        For your own agent, make a key with <code>rb keys create</code>:
      </p>
      <Quote text={`new ReasonBlocks({ apiKey, baseUrl: "${location.origin}" })`} />
    </Empty>
  </Page>
);
