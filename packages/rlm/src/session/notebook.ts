import { head } from "@rb/text";
import { countLines } from "../text/lines.js";
import type { Evidence, HistoryEntry, MemoryPack, Task } from "./memory-pack.js";

const MAX_EVIDENCE = 1_000;
const MAX_NOTES = 200;
const MAX_TASKS = 500;
const SNIPPET_CHARS = 400;
const NOTE_CHARS = 2_000;

const nextId = (entries: readonly { id: number }[]): number =>
  entries.reduce((max, { id }) => Math.max(max, id), 0) + 1;
const keepLast = (entries: unknown[], count: number): unknown => entries.splice(0, entries.length - count);

/** What the model has found and done so far. Every list is bounded. */
export class Notebook {
  readonly evidence: Evidence[];
  readonly history: HistoryEntry[];
  readonly tasks: Task[];
  readonly notes: MemoryPack["notes"];

  constructor(saved?: MemoryPack) {
    this.evidence = saved?.evidence ?? [];
    this.history = saved?.history ?? [];
    this.tasks = saved?.tasks ?? [];
    this.notes = saved?.notes ?? [];
  }

  /** Gives the label that an answer cites it by. The same passage keeps its label. */
  addEvidence(found: Omit<Evidence, "id" | "endLine">): string {
    const snippet = head(found.snippet, SNIPPET_CHARS);
    let entry = this.evidence.find(
      (known) => known.contextId === found.contextId && known.line === found.line && known.snippet === snippet,
    );
    if (!entry) {
      const endLine = found.line + Math.max(0, countLines(found.snippet) - 1);
      // A copy, because a slice would keep the whole context alive.
      entry = { ...found, id: nextId(this.evidence), endLine, snippet: structuredClone(snippet) };
      this.evidence.push(entry);
      keepLast(this.evidence, MAX_EVIDENCE);
    }
    entry.note = found.note || entry.note;
    return `[E${entry.id}]`;
  }

  addExecution({ contextId, code, output, error }: Omit<HistoryEntry, "id">, keep: number): void {
    const id = nextId(this.history);
    this.history.push({ id, contextId, code: head(code, NOTE_CHARS), output: head(output, NOTE_CHARS), error });
    keepLast(this.history, keep);
  }

  addNote(contextId: string, text: string): void {
    this.notes.push({ contextId, text: head(text, NOTE_CHARS) });
    keepLast(this.notes, MAX_NOTES);
  }

  addTask(contextId: string, title: string): void {
    if (this.tasks.length >= MAX_TASKS) throw new Error(`There are already ${MAX_TASKS} tasks. Clear some.`);
    this.tasks.push({ id: nextId(this.tasks), contextId, title: head(title, NOTE_CHARS), status: "todo" });
  }
}
