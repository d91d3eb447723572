import { dirname, sep } from "node:path";
import type { ReplayTotals, RunReport } from "@rb/replay";
import { count, counted, dollars, percentLess } from "../../terminal/figures.js";
import { oneLine, paragraph, table, terminalWidth } from "../../terminal/layout.js";

/** Past a screenful, the heading has scrolled away by the time that the total shows. */
const ROWS_A_SCREEN = 20;
const MIN_NAME_COLUMNS = 18;

const estimate = (amount: number | null) => (amount === null ? "" : "~") + dollars(amount);

/** The folder that all the files are in, with its separator. */
function sharedFolder(files: readonly string[]): string {
  let folder = dirname(files[0] ?? "");
  while (folder !== dirname(folder) && !files.every((file) => file.startsWith(folder + sep))) folder = dirname(folder);
  return folder + sep;
}

/** A person knows a run by its file, unless the file gave it a name. */
function nameOf({ format, id, file, part }: RunReport, folder: string): string {
  if (format === "runs") return id;
  return [file.startsWith(folder) ? file.slice(folder.length) : file, part].filter(Boolean).join(" ");
}

/** A long name loses its middle: its start says where it is from, and its end tells it from its neighbours. */
function fitName(name: string, width: number): string {
  const whole = oneLine(name, width);
  if (!whole.endsWith("…")) return whole;
  const start = Math.floor(width / 3);
  return oneLine(name, start) + oneLine(name, width - start + 1, { keepEnd: true }).replace(/^…/, "");
}

/** A row for each run, with where and why it got stuck, and the total. */
export function formatSummary(runs: readonly RunReport[], totals: ReplayTotals, priceAs: string | undefined): string {
  const figures = ({ calls, cost, costEstimated }: Pick<RunReport, "calls" | "cost" | "costEstimated">) => [
    count(calls),
    costEstimated ? estimate(cost.cachingAlone) : dollars(cost.cachingAlone),
    estimate(cost.withRb),
    percentLess(cost.cachingAlone, cost.withRb),
  ];
  const heading = ["Calls", "Caching alone", "With rb", "Saved"];
  const cells = [heading, figures(totals), ...runs.map(figures)];
  const nameWidth = Math.max(
    MIN_NAME_COLUMNS,
    terminalWidth() - (table(cells.map((row) => ["", ...row]))[0]?.length ?? 0),
  );
  const folder = sharedFolder(runs.map(({ file }) => file));
  const names = ["Run", `Total, ${counted(totals.runs, "run")}`, ...runs.map((run) => nameOf(run, folder))];
  const [top = "", total = "", ...rows] = table(
    cells.map((row, index) => [fitName(names[index] ?? "", nameWidth), ...row]),
  );
  return [
    top,
    ...runs.flatMap(({ stuckAt, stuckReason }, index) => [
      rows[index],
      ...(stuckAt === null ? [] : [paragraph(`Stuck at call ${stuckAt}: ${stuckReason ?? ""}`, "    ")]),
    ]),
    ...(runs.length > ROWS_A_SCREEN ? ["", top.replace("Run", "   ")] : []),
    ...(runs.length > 1 ? [total] : []),
    "",
    ...remarks(runs, totals, priceAs).map((remark) => paragraph(remark)),
    "",
  ].join("\n");
}

function remarks(runs: readonly RunReport[], totals: ReplayTotals, priceAs: string | undefined): string[] {
  const { stuckRuns, unpricedRuns, inputChars } = totals;
  const some = (part: number) => (runs.length === 1 ? "this run" : `${count(part)} of ${count(runs.length)} runs`);
  const priced = runs.filter(({ cost }) => cost.withRb !== null);
  const dearer = priced.filter(({ cost }) => percentLess(cost.cachingAlone, cost.withRb).startsWith("-")).length;
  const bound = runs.filter((run) => run.bound).length;
  const uncounted = runs.filter(({ usageEstimated }) => usageEstimated).length;
  const smaller = percentLess(inputChars.recorded, inputChars.withRb);
  const size = smaller.startsWith("-") ? `${smaller.slice(1)} more` : `${smaller} less`;
  const leftOut = priced.length > 0 ? ", which the total cost leaves out" : "";
  return [
    `rb finds ${runs.length === 1 && stuckRuns === 0 ? "no sign that this run got" : some(stuckRuns)} stuck. ` +
      `It would add ${counted(totals.notes, "note")}, shorten ${counted(totals.shortened, "result")} and send ${size} text.`,
    dearer > 0 &&
      `rb would raise the bill of ${some(dearer)}: what it adds costs more than what it cuts. --explain shows each call.`,
    bound > 0 && `In ${some(bound)}, signed thinking lets rb shorten only new results.`,
    unpricedRuns > 0 && `? No price is known for ${some(unpricedRuns)}${leftOut}. Try --price-as MODEL.`,
    priced.length > 0 &&
      `~ An estimate${priceAs ? `, at the prices of ${priceAs}` : ""}. ` +
        (uncounted > 0
          ? `No usage was recorded for ${some(uncounted)}, so tokens are worked out from characters. `
          : "") +
        "A replay cannot show how the model would have answered rb's requests.",
  ].filter((remark) => remark !== false);
}
