import { basename, resolve } from "node:path";
import type { StepLogEntry, TokenSavingOptions } from "@rb/core";
import { PriceBook } from "@rb/core/internal";
import { type ReplayedCall, Replayer, type RunReport, readRuns, totalOf } from "@rb/replay";
import type { Backend } from "@rb/types";
import { messageOf } from "@rb/types/internal";
import { placeOf, type StoreFlags } from "../../backend/store-option.js";
import { counted } from "../../terminal/figures.js";
import { paragraph } from "../../terminal/layout.js";
import { printJson } from "../../terminal/print-json.js";
import { Progress } from "../../terminal/progress.js";
import { StepFormatter } from "../../terminal/step-formatter.js";
import { UsageError } from "../../usage-error.js";
import { chooseSource, type Source } from "./choose-source.js";
import { formatAudit } from "./format-audit.js";
import { formatRunHeading } from "./format-run-heading.js";
import { formatRunRows } from "./format-run-rows.js";
import { ProblemLog } from "./problem-log.js";
import { describeRestore, removalsOf } from "./removals.js";
import { RequestDump } from "./request-dump.js";

export interface ReplayFlags extends StoreFlags {
  readonly mode: NonNullable<TokenSavingOptions["mode"]>;
  readonly priceAs?: string;
  readonly run?: string;
  readonly since?: string;
  readonly perRun?: boolean;
  readonly explain?: boolean;
  readonly dump?: string;
  readonly save?: boolean;
  readonly json?: boolean;
}

type Explained = RunReport & { readonly steps?: StepLogEntry[] };

const REPORT_VERSION = 1;

export async function runReplay(named: readonly string[], flags: ReplayFlags): Promise<void> {
  const { mode, priceAs } = flags;
  if (priceAs !== undefined && !new PriceBook().price(priceAs)) {
    throw new UsageError(`--price-as: no price is known for "${priceAs}". Give a model id, such as claude-sonnet-4-6.`);
  }
  const source = await chooseSource(named, flags);
  const progress = new Progress();
  const log = new ProblemLog(progress, { namesSkipped: named.length > 0 });
  const replay = (backend?: Backend) => replayAll(source, flags, backend, progress, log);
  const runs = await (flags.save ? replayIntoStore(flags, replay) : replay()).finally(() => progress.clear());
  const totals = totalOf(runs);
  if (flags.json)
    printJson({
      version: REPORT_VERSION,
      mode,
      priceAs: priceAs ?? null,
      since: source.options.since ?? null,
      runs,
      totals,
      problems: log.problems,
    });
  if (runs.length > 0) {
    if (!flags.json && flags.perRun) process.stdout.write(`${formatRunRows(runs, totals)}\n`);
    if (!flags.json) process.stdout.write(formatAudit(runs, totals, flags));
    if (flags.save)
      process.stderr.write(`${paragraph(`Saved ${counted(runs.length, "run")} to ${placeOf(flags)}.`)}\n`);
  }
  log.finish();
  if (runs.length > 0) return;
  if (flags.run !== undefined) throw new Error(`No run has "${flags.run}" in its id.`);
  throw new Error(source.whenEmpty);
}

async function replayIntoStore(flags: StoreFlags, replay: (backend: Backend) => Promise<Explained[]>) {
  const { withStore } = await import("../../backend/with-store.js");
  return withStore(flags, replay, { create: true });
}

async function replayAll(
  { paths, options }: Source,
  flags: ReplayFlags,
  backend: Backend | undefined,
  progress: Progress,
  log: ProblemLog,
): Promise<Explained[]> {
  const reports: Explained[] = [];
  let current = { file: "", index: 0, total: 0 };
  const faults = new Set<string>();
  const replayer = new Replayer({
    backend,
    priceAs: flags.priceAs,
    tokenSaving: { mode: flags.mode },
    // Otherwise a run that is saved again would be shown its own lesson.
    enableE1: false,
    onError(error) {
      const message = `a fault in rb: ${messageOf(error)}`;
      if (!faults.has(message) && faults.add(message)) log.add({ kind: "error", file: current.file, message });
    },
  });
  const showProgress = () =>
    progress.update(
      () =>
        `${counted(reports.length, "run")} replayed; file ${current.index + 1} of ${current.total}: ${basename(current.file)}`,
    );
  const dump = flags.dump === undefined ? undefined : await RequestDump.open(flags.dump, paths);
  const runs = readRuns(paths, {
    ...options,
    onProblem(problem) {
      if (!dump || resolve(problem.file) !== resolve(flags.dump ?? "")) log.add(problem);
    },
    onFile(file, index, total) {
      current = { file, index, total };
      showProgress();
    },
  });
  const explains = flags.explain && !flags.json;
  try {
    for await (const run of runs) {
      if (!run.id.includes(flags.run ?? "")) continue;
      const steps: StepLogEntry[] = [];
      const formatter = new StepFormatter();
      let previous: ReplayedCall | undefined;
      if (explains) {
        progress.clear();
        process.stdout.write(formatRunHeading(run));
      }
      const report = await replayer.replay(run, async (call) => {
        if (explains) {
          const step = formatter.format(call.step, call.recorded.reply, removalsOf(call, previous));
          process.stdout.write(`${[step, ...describeRestore(call)].join("\n")}\n\n`);
        } else showProgress();
        previous = call;
        if (flags.explain) steps.push(call.step);
        if (dump) await dump.add(run.id, call.step.step, call.sent());
      });
      reports.push(flags.explain && flags.json ? { ...report, steps } : report);
    }
  } finally {
    await dump?.close();
  }
  return reports;
}
