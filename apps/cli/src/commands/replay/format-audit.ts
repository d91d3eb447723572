import type { ReplayTotals, RunReport } from "@rb/replay";
import { count, counted, dollars } from "../../terminal/figures.js";
import { oneLine, paragraph, table, terminalWidth } from "../../terminal/layout.js";
import { formatAdvice } from "./format-advice.js";
import { formatBill } from "./format-bill.js";
import { fitName } from "./format-run-rows.js";

const DEAREST_SHOWN = 3;
const STUCK_SHOWN = 2;
const AGENTS_SHOWN = 3;
const ID_COLUMNS = 24;

interface Flags {
  readonly mode: string;
  readonly priceAs?: string;
  readonly since?: string;
  readonly save?: boolean;
}

/** In the user's own time zone. */
const dayOf = (time: number) => new Date(time).toLocaleDateString("sv");

const dearestFirst = (runs: readonly RunReport[]) =>
  runs.toSorted((a, b) => (b.cost.cachingAlone ?? 0) - (a.cost.cachingAlone ?? 0));

/** Any part of an id will do for `--run`. */
const nameOf = ({ id }: RunReport) => fitName(id.replace(/^([0-9a-f]{8}-[0-9a-f]{4})[0-9a-f-]{23}/, "$1"), ID_COLUMNS);

function heading(runs: readonly RunReport[], totals: ReplayTotals): string {
  const { cachingAlone } = totals.cost;
  const cost = cachingAlone === null ? "Unknown cost" : `${totals.costEstimated ? "~" : ""}${dollars(cachingAlone)}`;
  const first = runs.reduce((time, { startedAt }) => Math.min(time, startedAt ?? time), Number.POSITIVE_INFINITY);
  const last = runs.reduce((time, { endedAt }) => Math.max(time, endedAt ?? time), 0);
  const days = last > 0 ? [[...new Set([dayOf(first), dayOf(last)])].join(" to ")] : [];
  const agents = [...new Set(dearestFirst(runs).flatMap(({ agent }) => agent ?? []))];
  const more = agents.length > AGENTS_SHOWN ? ` and ${agents.length - AGENTS_SHOWN} more` : "";
  const who =
    agents.length > 0
      ? ` (${agents
          .slice(0, AGENTS_SHOWN)
          .map((name) => oneLine(name, ID_COLUMNS))
          .join(", ")}${more})`
      : "";
  return paragraph(
    [`${cost} for ${counted(totals.calls, "call")} in ${counted(totals.runs, "run")}${who}`, ...days].join(", "),
  );
}

/** A line for each run: its cost, its name, and as much of `about` as fits. */
function runLines(runs: readonly RunReport[], about: (run: RunReport) => string): string[] {
  const costs = table(runs.map(({ cost }) => ["", dollars(cost.cachingAlone)]));
  const names = table(runs.map((run) => [nameOf(run), "."])).map((line) => line.slice(0, -1));
  const lead = (costs[0]?.length ?? 0) + 2 + Math.max(...names.map(({ length }) => length));
  return runs.map((run, index) => `${costs[index]}  ${names[index]}${oneLine(about(run), terminalWidth() - lead)}`);
}

function notableRuns(runs: readonly RunReport[]): string[] {
  const dearest = dearestFirst(runs).filter(({ cost }) => cost.cachingAlone !== null);
  const stuck = dearestFirst(runs).filter(({ stuckAt }) => stuckAt !== null);
  const shown = stuck.length > STUCK_SHOWN ? `, the dearest ${STUCK_SHOWN} shown` : "";
  return [
    ...(dearest.length > 1 ? ["Dearest runs (--per-run lists all)"] : []),
    ...runLines(dearest.length > 1 ? dearest.slice(0, DEAREST_SHOWN) : [], ({ calls, title }) =>
      [counted(calls, "call"), title].filter(Boolean).join(": "),
    ),
    `Stuck runs: ${stuck.length > 0 ? count(stuck.length) : "none"}${shown}`,
    ...runLines(stuck.slice(0, STUCK_SHOWN), ({ stuckAt, stuckReason }) => `at call ${stuckAt}: ${stuckReason ?? ""}`),
  ];
}

function caveats(runs: readonly RunReport[], totals: ReplayTotals, { priceAs, since, save }: Flags): string {
  const { unpricedRuns, copiedCalls } = totals;
  const some = (part: number) => (runs.length === 1 ? "this run" : counted(part, "run"));
  const priced = runs.filter(({ cost }) => cost.withRb !== null);
  const uncounted = priced.filter(({ usageEstimated }) => usageEstimated).length;
  const partial = priced.filter((run) => run.costEstimated && !run.usageEstimated).length;
  const assumed = priced.filter(({ priceAssumed }) => priceAssumed).length;
  const sentences = [
    priced.length > 0 && (priceAs ? `At the list prices of ${priceAs}.` : "At list prices."),
    assumed > 0 && `The price is assumed for ${some(assumed)}.`,
    unpricedRuns > 0 &&
      `No price is known for ${some(unpricedRuns)}${priced.length > 0 ? ", which the total leaves out" : ""}: try --price-as MODEL.`,
    uncounted > 0 &&
      `Usage is missing in ${some(uncounted)}, so thinking and cache misses are too: the real bill is higher, and rb's share of it lower.`,
    partial > 0 && !priceAs && `Output is undercounted in ${some(partial)}, and estimated from its text.`,
    copiedCalls > 0 &&
      `${counted(copiedCalls, "copied call")} in forks ${copiedCalls === 1 ? "is" : "are"} not counted again.`,
    since && save && "Saved runs are whole, with their calls before --since.",
    priced.length > 0 && "~ is an estimate; how the model would react to rb is unknown.",
  ];
  return paragraph(sentences.filter(Boolean).join(" "));
}

/** One screen, however many runs there are. */
export function formatAudit(runs: readonly RunReport[], totals: ReplayTotals, flags: Flags): string {
  const { bill, cost, tokens } = totals;
  const showsCache = runs.some(({ usageEstimated }) => !usageEstimated);
  const input = count(Math.round(tokens.fresh + tokens.cacheRead + tokens.cacheWrite));
  const blocks = [
    [heading(runs, totals)],
    bill
      ? formatBill(bill, cost.cachingAlone ?? 0, { showsCache })
      : [
          `${totals.costEstimated || !showsCache ? "~" : ""}${input} tokens in, ${count(Math.round(tokens.output))} out`,
        ],
    notableRuns(runs),
    [caveats(runs, totals, flags)],
    formatAdvice(runs, totals, flags.mode),
  ];
  return `${blocks.flatMap((lines) => lines.join("\n") || []).join("\n\n")}\n`;
}
