import { table } from "../../../terminal/layout.js";
import type { Summary } from "./summarize.js";
import { ARMS, type Trial } from "./trial.js";

const KINDS = {
  open: { title: "Open tasks", measure: "RQI of 40", scale: 1 },
  code: { title: "Code tasks", measure: "% passing", scale: 100 },
};

export function renderSummary(kind: Trial["kind"], summary: Summary): string {
  const { title, measure, scale } = KINDS[kind];
  const { runs, unscored, catchRate, meanCalls, meanScore, gainOver } = summary;
  const score = (value: number) => (value * scale).toFixed(1);
  const rows = ARMS.map((arm) => [arm, meanScore ? score(meanScore[arm]) : "-", meanCalls[arm].toFixed(1)]);
  const gains = Object.entries(gainOver ?? {}).map(([arm, { mean, standardError, wins, ties, losses }]) => {
    const error = standardError === null ? "one task, so no standard error" : `standard error ${score(standardError)}`;
    return `  Over ${arm}: ${mean > 0 ? "+" : ""}${score(mean)} (${error}); won ${wins}, tied ${ties}, lost ${losses}`;
  });
  return [
    `${title} (runs: ${runs}${unscored > 0 ? `, of which the judge left ${unscored} unscored` : ""})`,
    ...table([["", measure, "calls"], ...rows]).map((line) => `  ${line}`),
    ...gains,
    `  Catch rate: ${Math.round(catchRate * 100)}% of runs surfaced an assumption, a question or an issue`,
  ].join("\n");
}
