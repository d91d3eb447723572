import { dirname, sep } from "node:path";
import type { ReplayCost, ReplayTotals, RunReport } from "@rb/replay";
import { count, counted, dollars, percentLess } from "../../terminal/figures.js";
import { oneLine, paragraph, table, terminalWidth } from "../../terminal/layout.js";

/** Past a screenful, the heading has scrolled away by the time that the total shows. */
const ROWS_A_SCREEN = 20;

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

/** A row for each run, with where and why it got stuck, and the total. */
export function formatSummary(runs: readonly RunReport[], totals: ReplayTotals, priceAs: string | undefined): string {
  const showsRecorded = runs.some(({ cost }) => cost.recorded !== null);
  const figures = ({ calls, cost, usageEstimated }: Pick<RunReport, "calls" | "cost" | "usageEstimated">) => {
    const amount = (figure: keyof ReplayCost) =>
      (usageEstimated && cost[figure] !== null ? "~" : "") + dollars(cost[figure]);
    const recorded = cost.recorded === null ? "-" : dollars(cost.recorded);
    const saved = percentLess(cost.cachingAlone, cost.withRb);
    return [count(calls), ...(showsRecorded ? [recorded] : []), amount("cachingAlone"), amount("withRb"), saved];
  };
  const heading = ["Calls", ...(showsRecorded ? ["Recorded"] : []), "Caching alone", "With rb", "Saved"];
  const cells = [heading, figures(totals), ...runs.map(figures)];
  const nameWidth = terminalWidth() - (table(cells.map((row) => ["", ...row]))[0]?.length ?? 0);
  const folder = sharedFolder(runs.map(({ file }) => file));
  const names = ["Run", `Total, ${counted(totals.runs, "run")}`, ...runs.map((run) => nameOf(run, folder))];
  const [top = "", total = "", ...rows] = table(
    cells.map((row, index) => [oneLine(names[index] ?? "", Math.max(12, nameWidth), { keepEnd: true }), ...row]),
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
  const some = (part: number) => (runs.length === 1 ? "This run" : `${count(part)} of ${count(runs.length)} runs`);
  const boundRuns = runs.filter(({ bound }) => bound).length;
  const smaller = percentLess(inputChars.recorded, inputChars.withRb);
  const size = smaller.startsWith("-") ? `${smaller.slice(1)} more` : `${smaller} less`;
  return [
    `${stuckRuns > 0 ? `${some(stuckRuns)} got stuck` : runs.length === 1 ? "This run did not get stuck" : "No run got stuck"}. ` +
      `rb would add ${counted(totals.notes, "note")}, shorten ${counted(totals.shortened, "result")} and send ${size} text.`,
    boundRuns > 0 && `${some(boundRuns)} had signed thinking, so rb could change nothing that was already sent.`,
    unpricedRuns > 0 &&
      `? ${some(unpricedRuns)} named no model with a known price${unpricedRuns < runs.length ? ", and the total cost leaves them out" : ""}. ` +
        "Give one with --price-as.",
    totals.usageEstimated && "~ No usage was recorded, so tokens are estimated from characters.",
    unpricedRuns < runs.length &&
      `Caching alone and With rb are estimates under an ideal prompt cache${priceAs ? `, at the prices of ${priceAs}` : ""}. ` +
        "A replay cannot show how the model would have answered rb's requests.",
  ].filter((remark) => remark !== false);
}
