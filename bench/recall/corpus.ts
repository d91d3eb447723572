import { type RecordedMessage, type RecordedRun, readRuns } from "@rb/replay";
import { head } from "@rb/text";
import { hashText } from "@rb/text/internal";

export const CORPUS = process.argv[2] ?? "";
if (!CORPUS) throw new Error("Give the folder of recorded runs as the first argument.");

const ISSUE_TITLE =
  /(?:<(?:pr|issue)_description>\s*(?:Consider the following PR description:)?|: issue from \S+\n(?:\d+\t\n\d+\t)?)\s*(.+)/;
/** A shorter reply is a remark, such as "Now let me submit". */
const EXPLANATION_CHARS = 300;

export interface Explained {
  readonly taskId: string;
  readonly repository: string;
  /** The first line of the issue. */
  readonly query: string;
  /** The last reply that is long enough to explain something. */
  readonly finding: string;
}

export function messagesOf({ calls }: RecordedRun): readonly RecordedMessage[] {
  const last = calls.at(-1);
  return last ? [...last.history.slice(0, last.length), last.reply] : [];
}

export async function readCorpus(): Promise<RecordedRun[]> {
  const runs: RecordedRun[] = [];
  for await (const run of readRuns(CORPUS)) runs.push(run);
  return runs;
}

export const explainedRuns = (runs: readonly RecordedRun[]): Explained[] =>
  runs.flatMap((run) => {
    const messages = messagesOf(run);
    const query = messages.map(({ text }) => ISSUE_TITLE.exec(text)?.[1]?.trim()).find(Boolean);
    const finding = messages.findLast(
      ({ role, text }) => role === "assistant" && text.length >= EXPLANATION_CHARS,
    )?.text;
    const taskId = run.taskId ?? run.id;
    return query && finding
      ? { taskId, repository: taskId.split("__")[0] ?? "", query, finding: head(finding, 8000) }
      : [];
  });

/** Constants were chosen on the other half of the tasks. */
export const isHeldOut = (taskId: string): boolean => Number.parseInt(hashText(taskId).slice(-1), 16) % 2 === 1;

export const percent = (part: number, whole: number): string =>
  `${((100 * part) / whole).toFixed(1)}% (${part}/${whole})`;
