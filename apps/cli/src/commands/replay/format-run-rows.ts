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
export function fitName(name: string, width: number): string {
  const whole = oneLine(name, width);
  if (!whole.endsWith("…")) return whole;
  const start = Math.floor(width / 3);
  return oneLine(name, start) + oneLine(name, width - start + 1, { keepEnd: true }).replace(/^…/, "");
}

/** A row for each run, with where and why it got stuck, and the total. */
export function formatRunRows(runs: readonly RunReport[], totals: ReplayTotals): string {
  const figures = ({ calls, cost, costEstimated }: Pick<RunReport, "calls" | "cost" | "costEstimated">) => [
    count(calls),
    costEstimated ? estimate(cost.cachingAlone) : dollars(cost.cachingAlone),
    estimate(cost.withRb),
    percentLess(cost.cachingAlone, cost.withRb),
  ];
  const heading = ["Calls", "Bill", "With rb", "Saved"];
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
  ].join("\n");
}
