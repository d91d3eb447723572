import { preview } from "@rb/text";
import { messageOf } from "@rb/types/internal";
import { chooseModel, modelName } from "../../../models/choose-model.js";
import { UsageError } from "../../../usage-error.js";
import { type CallFlags, callOptions, loadStageModel, printResult, progress } from "../call-flags.js";
import { readPrompt } from "../read-input.js";
import { BUILT_IN_TASKS } from "./built-in-tasks.js";
import { codeTrial } from "./code-trial.js";
import { openTrial } from "./open-trial.js";
import { renderSummary } from "./render-summary.js";
import { summarize } from "./summarize.js";
import { readTasks, type Tasks } from "./tasks.js";
import type { Trial } from "./trial.js";

interface EvalFlags extends CallFlags {
  tasks?: string;
  only?: Trial["kind"];
  limit?: number;
  runs: number;
  judge?: string;
  judgeBaseUrl?: string;
  seed: number;
}

/** With readable replies: the pipeline, as many calls again for resampling, and for an open task the judge. */
const MOST_CALLS = { open: 9 + 9 + 1, code: 4 + 4 };

/** If the judge scores none of this many first runs, the rest would be paid for and give no result. */
const JUDGE_CHANCES = 2;

export async function runEval(argument: string | undefined, flags: EvalFlags): Promise<void> {
  const choice = chooseModel(flags);
  if (flags.judgeBaseUrl && !flags.judge) throw new UsageError("--judge-base-url needs --judge.");
  const judgeChoice = flags.judge ? chooseModel({ model: flags.judge, baseUrl: flags.judgeBaseUrl }) : choice;
  const { open, code } = await chooseTasks(argument, flags);
  const options = callOptions(flags);
  const bench = { model: await loadStageModel(choice), judge: await loadStageModel(judgeChoice), options };
  const plan = Array.from({ length: flags.runs }, (_, run) => [
    ...open.map((prompt) => ({ prompt, start: () => openTrial(bench, prompt, `${flags.seed} ${run} ${prompt}`) })),
    ...code.map((task) => ({ prompt: task.prompt, start: () => codeTrial(bench, task) })),
  ]).flat();
  const most = flags.runs * (open.length * MOST_CALLS.open + code.length * MOST_CALLS.code);
  progress(`This takes up to about ${most} model calls. Ctrl-C stops it and reports on the finished runs.`);

  const trials: Trial[] = [];
  const failures: { prompt: string; error: string }[] = [];
  for (const [index, { prompt, start }] of plan.entries()) {
    progress(`[${index + 1}/${plan.length}] ${preview(prompt, 80)}`);
    try {
      trials.push(await start());
    } catch (error) {
      // A first run that fails most often means a wrong key or address.
      if (trials.length === 0) throw error instanceof Error && error.cause instanceof UsageError ? error.cause : error;
      failures.push({ prompt, error: messageOf(error) });
    }
    if (options.signal?.aborted || (trials.length >= JUDGE_CHANCES && trials.every(({ scores }) => !scores))) break;
  }

  const [model, judge] = [modelName(choice), modelName(judgeChoice)];
  const summaryOf = (kind: Trial["kind"]) => summarize(trials.filter((trial) => trial.kind === kind));
  const report = { version: 1, model, judge, open: summaryOf("open"), code: summaryOf("code"), trials, failures };
  const judged = judge === model ? "itself, which may favour its own style (see --judge)" : judge;
  printResult(flags, report, () =>
    [
      `${model}${report.open ? `, judged by ${judged}` : ""}`,
      ...(["open", "code"] as const).flatMap((kind) => (report[kind] ? renderSummary(kind, report[kind]) : [])),
    ].join("\n\n"),
  );
  if (report.open?.meanScore === null && !options.signal?.aborted) {
    const cause = trials.findLast(({ scores }) => !scores)?.notes.at(-1);
    throw new Error(`The judge gave no scores, so check or change --judge. ${cause}`);
  }
  if (trials.length < plan.length) {
    throw new Error(`Only ${trials.length} of ${plan.length} runs finished. ${failures[0]?.error ?? ""}`.trim());
  }
}

async function chooseTasks(argument: string | undefined, { tasks: path, only, limit }: EvalFlags): Promise<Tasks> {
  if (path && argument !== undefined) throw new UsageError("Give a prompt or --tasks, not both.");
  let tasks = path ? await readTasks(path) : BUILT_IN_TASKS;
  if (argument !== undefined) tasks = { open: [await readPrompt(argument)], code: [] };
  const open = only === "code" ? [] : tasks.open.slice(0, limit);
  const code = only === "open" ? [] : tasks.code.slice(0, limit);
  if (open.length + code.length === 0) throw new UsageError(`There are no ${only ? `${only} ` : ""}tasks to run.`);
  return { open, code };
}
