import { type ReplayTotals, type RunReport, type Setting, totalOf } from "@rb/replay";
import { counted, dollars, percentLess } from "../../terminal/figures.js";
import { paragraph, table } from "../../terminal/layout.js";

const MAX_COMMANDS = 3;
const MAX_SETTINGS = 2;
/** A smaller gain is within the error of its estimate. */
const MIN_SHARE_OF_BILL = 0.01;

const SETTING_NAMES: Readonly<Record<Setting, string>> = {
  cache_5m: "a five-minute cache lifetime",
  cache_1h: "a one-hour cache lifetime",
  fast_off: "turning off fast mode",
  caching_on: "turning on prompt caching",
};

/** How to change a setting, by the agent's name. */
const HOW: Readonly<Record<string, Partial<Record<Setting, string>>>> = {
  "Claude Code": {
    cache_5m: "CLAUDE_CODE_PROMPT_CACHE_TTL=5m",
    cache_1h: "CLAUDE_CODE_PROMPT_CACHE_TTL=1h",
    fast_off: "/fast",
  },
  pi: { cache_5m: "unset PI_CACHE_RETENTION", cache_1h: "PI_CACHE_RETENTION=long" },
};

const savedBy = ({ cost }: ReplayTotals) => (cost.cachingAlone ?? 0) - (cost.withRb ?? 0);

function totalsBy(runs: readonly RunReport[], keyOf: (run: RunReport) => string): [string, ReplayTotals][] {
  const groups = new Map<string, RunReport[]>();
  for (const run of runs) if (!groups.get(keyOf(run))?.push(run)) groups.set(keyOf(run), [run]);
  return [...groups].map(([key, group]) => [key, totalOf(group)]);
}

function commands(runs: readonly RunReport[], mode: string): string[] {
  const option = mode === "auto" ? "" : ` --mode ${mode}`;
  const paying = totalsBy(runs, ({ client }) => (client ? `rb wrap${option} ${client}` : `rb proxy${option}`))
    .filter(([, totals]) => savedBy(totals) > 0)
    .sort(([, a], [, b]) => savedBy(b) - savedBy(a))
    .slice(0, MAX_COMMANDS);
  const lines = table(paying.map(([command, totals]) => [`  ${command}`, `~${dollars(savedBy(totals))}`]));
  return lines.map((line) => (line.includes("rb proxy") ? `${line}  (point the agent's base URL at it)` : line));
}

function settings(runs: readonly RunReport[]): string[] {
  return totalsBy(runs, ({ agent }) => (agent && Object.hasOwn(HOW, agent) ? agent : ""))
    .flatMap(([agent, { settings, cost }]) =>
      settings
        .filter(({ savedUsd }) => savedUsd > MIN_SHARE_OF_BILL * (cost.cachingAlone ?? 0))
        .map((each) => ({ ...each, agent })),
    )
    .sort((a, b) => b.savedUsd - a.savedUsd)
    .slice(0, MAX_SETTINGS)
    .map(({ agent, setting, savedUsd }) => {
      const how = HOW[agent]?.[setting];
      return paragraph(
        `By itself, ${SETTING_NAMES[setting]} would save ~${dollars(savedUsd)}${how ? `: ${how}` : "."}`,
      );
    });
}

/** What rb would save, how to collect it, and which settings would save too. */
export function formatAdvice(runs: readonly RunReport[], totals: ReplayTotals, mode: string): string[] {
  const { cost, expectedRestores } = totals;
  if (cost.withRb === null) return [];
  const saved = savedBy(totals);
  const restores = Math.round(expectedRestores.calls);
  const net =
    expectedRestores.usd > 0
      ? `, after ~${dollars(expectedRestores.usd)} for ${counted(Math.max(1, restores), "call")} to get back cut text`
      : "";
  const verdict =
    saved > 0
      ? `rb would save ~${dollars(saved)} (${percentLess(cost.cachingAlone, cost.withRb)})${net}:`
      : saved < 0
        ? `rb would raise this bill by ~${dollars(-saved)}: what it adds costs more than what it cuts.`
        : "rb would not change this bill.";
  return [paragraph(verdict), ...commands(runs, mode), ...settings(runs)];
}
