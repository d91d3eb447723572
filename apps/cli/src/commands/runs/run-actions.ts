import type { Client } from "@rb/client";
import { maskSecrets } from "@rb/text";
import { printable, taskTitle } from "@rb/text/internal";
import { runPath } from "@rb/types/wire";
import { placeOf, type StoreFlags } from "../../backend/store-option.js";
import { type OpenedStore, withStore } from "../../backend/with-store.js";
import { count, counted, dollars } from "../../terminal/figures.js";
import { oneLine, paragraph, table, terminalWidth } from "../../terminal/layout.js";
import { printJson } from "../../terminal/print-json.js";

type Run = Awaited<ReturnType<OpenedStore["runs"]["list"]>>["runs"][number];
type ListOptions = NonNullable<Parameters<Client["runs"]["list"]>[0]>;

interface Flags extends StoreFlags {
  readonly json?: boolean;
}

const MIN_PART_CHARS = 4;
const MIN_TASK_COLUMNS = 24;

const print = (lines: readonly string[]) => void process.stdout.write(`${lines.join("\n")}\n`);
const statusOf = ({ status, stopped }: Run): string => (stopped ? "stopped" : status);
const costOf = ({ costUsd, assumedSteps }: Run): string => dollars(costUsd) + (assumedSteps ? " (assumed)" : "");
const startOf = ({ startedAt }: Run): string => new Date(startedAt).toISOString().slice(0, 16).replace("T", " ");

/** The run with this id or, failing that, the only one whose id holds it. */
async function findRun(store: OpenedStore, typed: string, flags: Flags) {
  const id = typed.trim();
  const run = runPath.safeParse({ id }).success ? await store.readRun(id) : null;
  if (run) return run;
  const { runs } = id.length < MIN_PART_CHARS ? { runs: [] } : await store.runs.list({ containing: id });
  const [only, ...others] = new Set(runs.map(({ runId }) => runId).filter((runId) => runId.includes(id)));
  if (others.length > 0) throw new Error(`"${id}" is part of several runs' ids, such as ${only} and ${others[0]}.`);
  const found = only === undefined ? null : await store.readRun(only);
  if (!found) throw new Error(`There is no run "${id}" in ${placeOf(flags)}. "rb runs list" shows their ids.`);
  return found;
}

export async function list(words: readonly string[], flags: Flags & ListOptions): Promise<void> {
  const { status, stuck, limit } = flags;
  const query = { containing: words.join(" ") || undefined, status, stuck, limit };
  const { runs } = await withStore(flags, (store): Promise<{ runs: Run[] }> => store.runs.list(query));
  if (flags.json) return printJson({ runs });
  if (runs.length === 0) return void process.stderr.write(`No run in ${printable(placeOf(flags))} matches.\n`);
  const lines = table([
    ["id", "started (UTC)", "status", "steps", "cost"],
    ...runs.map((run) => [printable(run.runId), startOf(run), statusOf(run), count(run.stepCount), costOf(run)]),
  ]);
  const width = Math.max(MIN_TASK_COLUMNS, terminalWidth() - (lines[0]?.length ?? 0) - 2);
  const tasks = ["task", ...runs.map(({ task }) => oneLine(taskTitle(task ?? "", 2 * width), width))];
  print(lines.map((line, index) => `${line}  ${tasks[index]}`.trimEnd()));
  if (runs.length === limit) process.stderr.write(`These are the newest ${count(limit)}. --limit lists more.\n`);
}

export async function show(id: string, flags: Flags): Promise<void> {
  const run = await withStore(flags, (store) => findRun(store, id, flags));
  if (flags.json) return printJson(run);
  const facts = {
    Run: run.runId,
    Task: taskTitle(run.task ?? "", 300),
    Agent: [run.agentName, run.model].filter(Boolean).join(", "),
    Started: `${startOf(run)} UTC`,
    Outcome: run.status === "ungraded" ? `${run.outcome} (ungraded)` : (run.outcome ?? statusOf(run)),
    Cost: `${costOf(run)} for ${counted(run.stepCount, "step")}`,
    Saved: dollars(run.savedUsd) + (run.mode && run.mode !== "live" ? ` (${run.mode}: what rb would have saved)` : ""),
  };
  const findings = run.steps.flatMap(({ step, notes, firings }) =>
    [
      ...notes.filter(({ source }) => source !== "e3"),
      ...firings
        .filter(({ name }) => name === "finish_check")
        .map(({ name, advice }) => ({ source: name, text: advice })),
    ].map(({ source, text }) => paragraph(`${source}: ${text}`, `Step ${step}`.padEnd(9))),
  );
  print([
    ...Object.entries(facts).flatMap(([name, value]) => (value ? paragraph(value, name.padEnd(9)) : [])),
    ...(findings.length > 0 ? ["", ...findings] : []),
  ]);
}

export async function grade(id: string, typed: string, flags: Flags): Promise<void> {
  const outcome = maskSecrets(typed);
  const { runId, outcome: previous } = await withStore(flags, async (store) => {
    const run = await findRun(store, id, flags);
    await store.telemetry.send([{ kind: "finish", runId: run.runId, outcome, implied: false }]);
    return run;
  });
  if (flags.json) printJson({ runId, outcome, previous });
  else print([paragraph(`Graded ${runId}: ${outcome}${previous && previous !== outcome ? ` (was ${previous})` : ""}`)]);
}
