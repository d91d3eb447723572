// How well the monitors tell stuck runs from healthy ones. Usage: npx tsx bench/stuck/quality.ts CORPUS [--sample]
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { MONITOR_NAMES } from "@rb/core";
import { hashText } from "@rb/text/internal";
import { type WatchedRun, watchCorpus } from "./watch-corpus.js";

const SAMPLE_SIZE = 20;
const LOOP_MONITORS = ["semantic_loop", "cyclic_compression"];
/** Nearly all of its runs failed, so flagging them proves nothing. Its firings still count towards precision. */
const UNGRADED_SOURCE = "harbor-index/";

interface Label {
  readonly monitor: string;
  readonly run: string;
  readonly call: number;
  readonly right: boolean;
}

const { values, positionals } = parseArgs({ allowPositionals: true, options: { sample: { type: "boolean" } } });
if (!positionals[0]) throw new Error("Usage: npx tsx bench/stuck/quality.ts CORPUS [--sample]");
const runs = await watchCorpus(positionals[0]);
const { labels } = JSON.parse(readFileSync(new URL("labels.json", import.meta.url), "utf8")) as { labels: Label[] };

const percent = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(2)}%`;
const share = <Item>(items: readonly Item[], test: (item: Item) => boolean): string =>
  `${items.filter(test).length} of ${items.length}`;
const isFlagged = ({ steps }: WatchedRun): boolean => steps.some(({ stuck }) => stuck);
const halfOf = ({ id }: WatchedRun): string => (Number.parseInt(hashText(id).slice(0, 2), 16) % 2 === 1 ? "A" : "B");

function firingsOf(monitor: string) {
  return runs.flatMap(({ id, steps }) =>
    steps
      .flatMap(({ step, firings }) =>
        firings.filter(({ name }) => name === monitor).map((firing) => ({ run: id, call: step, ...firing })),
      )
      .map((firing, nth) => ({ ...firing, nth })),
  );
}

/** Each run's first firing before any run's second: a first one has the least evidence, and is the one that the agent hears. */
const sampleOf = (monitor: string) =>
  firingsOf(monitor)
    .sort((a, b) => a.nth - b.nth || hashText(a.run).localeCompare(hashText(b.run)))
    .slice(0, SAMPLE_SIZE);

if (values.sample) {
  for (const firing of MONITOR_NAMES.flatMap(sampleOf)) console.log(JSON.stringify(firing));
} else {
  const graded = runs.filter(({ id }) => !id.startsWith(UNGRADED_SOURCE));
  const failed = graded.filter(({ outcome }) => outcome === "failure");
  const solved = graded.filter(({ outcome }) => outcome === "success");
  const groups: Record<string, (run: WatchedRun) => boolean> = {
    all: () => true,
    "half A": (run) => halfOf(run) === "A",
    "half B": (run) => halfOf(run) === "B",
  };
  for (const source of new Set(graded.map(({ id }) => id.split("/")[0])))
    groups[`${source}`] = ({ id }) => id.startsWith(`${source}/`);
  console.table(
    Object.entries(groups).map(([group, within]) => ({
      group,
      failedFlagged: share(failed.filter(within), isFlagged),
      solvedFlagged: share(solved.filter(within), isFlagged),
    })),
  );

  console.table(
    Object.entries({ solved, failed }).map(([outcome, group]) => {
      const steps = group.flatMap((run) => run.steps);
      const inState = (state: string) => [
        state,
        percent(steps.filter(({ fsmState }) => fsmState === state).length, steps.length),
      ];
      return {
        outcome,
        steps: steps.length,
        ...Object.fromEntries(["INIT", "FAST", "NORMAL", "SLOW", "SKIP"].map(inState)),
      };
    }),
  );

  const steps = runs.flatMap((run) => run.steps);
  console.table(
    MONITOR_NAMES.map((monitor) => {
      const firings = firingsOf(monitor);
      const read = sampleOf(monitor).map(({ run, call }) =>
        labels.find((label) => label.monitor === monitor && label.run === run && label.call === call),
      );
      return {
        monitor,
        firings: firings.length,
        ofCalls: percent(firings.length, steps.length),
        runs: firings.filter(({ nth }) => nth === 0).length,
        modelLabelledRight: share(read.filter(Boolean), (label) => label?.right === true),
        unlabelled: read.filter((label) => !label).length,
      };
    }),
  );

  const hears = (prefix: RegExp) => (run: WatchedRun) =>
    run.steps.some(({ injectionSources }) => injectionSources.some((source) => prefix.test(source)));
  const looping = steps.filter(({ monitorsFired }) => monitorsFired.some((name) => LOOP_MONITORS.includes(name)));
  console.table({
    "runs, calls": `${runs.length}, ${steps.length}`,
    "solved runs with a monitor's note": share(solved, hears(/^monitor:/)),
    "solved runs with any note but standing rules": share(solved, hears(/^(?!e3$)/)),
    "looping steps in FAST": share(looping, ({ fsmState }) => fsmState === "FAST"),
    "flagged runs that reach SLOW": share([...failed, ...solved].filter(isFlagged), (run) =>
      run.steps.some(({ fsmState }) => fsmState === "SLOW"),
    ),
  });
}
