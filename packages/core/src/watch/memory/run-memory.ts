import { type Action, clipMiddle, type DeclaredTools, describeAction, head, words } from "@rb/text";
import type { AssistantMessage, ToolMessage, TranscriptMessage } from "@rb/types";
import type { RunView } from "../monitors/monitor.js";
import { digestCall, shortPath } from "./digest-call.js";
import { digestResult } from "./digest-result.js";
import { digestThought } from "./digest-thought.js";
import { excerpt } from "./excerpt.js";
import { fingerprint, hashRange } from "./fingerprint.js";
import { forbidsRunning, harnessMessage, holdsFinishNote, isNotice } from "./harness-message.js";
import { sample } from "./sample.js";
import { SeenLines } from "./seen-lines.js";
import type { WatchedAction, WatchedStep } from "./watched-step.js";
import { logWork, NO_WORK, type WorkLog } from "./work-log.js";
import { writtenCall } from "./written-call.js";

const MAX_STEPS = 24;
const MAX_ACTIONS = 32;
const MAX_NAMES = 200;
const MAX_TASK_TERMS = 400;
const TASK_CHARS = 12_000;
const THOUGHT_CHARS = 2000;
/** A closing report is longer than a thought, and its claims may stand anywhere. */
const REPORT_CHARS = 12_000;
const CAPTION_CHARS = 200;
/** Plain steps and recordings do not say when a result holds an image. */
const SHOWS_IMAGE = /screenshot|computer|camera/i;
/** Words that tie a step to no task in particular. */
const ANY_TASK = new Set(
  words("add change check code file find fix help look make need new no not please update use work"),
);
/** Some harnesses only point to the task. */
const TASK_FILE = /(?:^|\/)(?:task|instruction|problem|issue)s?\.(?:md|txt)$/i;

/** A `RunMemory` as plain JSON. Its size has a limit that does not depend on the run's length. */
export interface SavedMemory {
  readonly steps: readonly WatchedStep[];
  /** The first call that answers the user's newest request. */
  readonly requestStart: number;
  readonly work: WorkLog;
  /** Hashes of the tools and files that calls have named. */
  readonly names: readonly number[];
  /** Hashes of the words of the user's requests. */
  readonly taskTerms: readonly number[];
  readonly seenLines: string;
  readonly mayNotRun?: boolean;
}

export interface MemoryOptions {
  readonly declaredTools: DeclaredTools;
  readonly requiredTests: readonly string[];
}

const shortHash = (text: string): number => hashRange(text) >>> 12;
// `flatMap` takes several times as long, and this runs on every call.
const actionsOf = (steps: readonly WatchedStep[]): WatchedAction[] =>
  ([] as WatchedAction[]).concat(...steps.map(({ actions }) => actions));
const templateKey = (text: string): string => fingerprint(head(text, 60).replace(/\d+/g, ""));

/** Reads each message once, and keeps the little that monitors need of it. */
export class RunMemory {
  readonly #options: MemoryOptions;
  readonly #steps: WatchedStep[];
  readonly #names: Set<number>;
  readonly #seen: SeenLines;
  #taskTerms: Set<number>;
  #requestStart: number;
  #work: WorkLog;
  #mayNotRun: boolean;
  #latestText: { thought: string; results: string[] } = { thought: "", results: [] };
  #awaited: { id: string; index: number; action: Action; input: string; rawInput: unknown }[] = [];
  #lastInterruption = "";
  #lastTask = "";
  #hadFinishNote = false;

  constructor(options: MemoryOptions, saved?: SavedMemory) {
    this.#options = options;
    this.#steps = [...(saved?.steps ?? [])];
    this.#names = new Set(saved?.names);
    this.#seen = new SeenLines(saved?.seenLines);
    this.#taskTerms = new Set(saved?.taskTerms);
    this.#requestStart = saved?.requestStart ?? 0;
    this.#work = saved?.work ?? NO_WORK;
    this.#mayNotRun = saved?.mayNotRun ?? false;
  }

  observe(message: TranscriptMessage): void {
    if (message.role === "assistant") this.#addStep(message);
    else if (message.role === "tool") this.#addResult(message);
    else if (holdsFinishNote(message.text)) this.#addFinishNote();
    else if (message.role === "user") this.#addUserText(message.text);
    else this.#mayNotRun ||= forbidsRunning(sample(message.text));
  }

  /** Uses up the one finish note that each request of the user's may get. False when it is already used. */
  takeFinishNote(): boolean {
    const isFirst = !this.#hadFinishNote;
    this.#hadFinishNote = true;
    return isFirst;
  }

  /** Counts the words of `text` as part of the task. Past the limit, the newest request and its commonest words are kept. */
  addTask(text: string): void {
    const task = clipMiddle(text, TASK_CHARS);
    // A run's `task` option is often its first message too.
    if (task === this.#lastTask) return;
    this.#lastTask = task;
    this.#mayNotRun ||= forbidsRunning(task);
    const counts = new Map<string, number>();
    for (const term of words(task)) if (!ANY_TASK.has(term)) counts.set(term, (counts.get(term) ?? 0) + 1);
    const terms = [...counts].sort((a, b) => b[1] - a[1]).map(([term]) => shortHash(term));
    this.#taskTerms = new Set([...terms, ...this.#taskTerms].slice(0, MAX_TASK_TERMS));
  }

  /** Records what the harness answered to a reply with no tool call. */
  answerReply(text: string, rejected: boolean): void {
    const step = this.#steps.at(-1);
    if (!step || step.actions.length > 0 || step.prodded) return;
    const replyKey = fingerprint(sample(this.#latestText.thought) + sample(text));
    const prodded = { replyKey, key: templateKey(text), line: excerpt(text, 100), rejected };
    this.#steps[this.#steps.length - 1] = { ...step, prodded };
  }

  /** Undefined until there is a step. */
  view(): RunView | undefined {
    const latest = this.#steps.at(-1);
    return latest && this.#viewOf(this.#steps, latest);
  }

  /** The view that a reply with no tool call would give. The reply is not remembered. */
  viewEndingIn(reply: string): RunView {
    const call = (this.#steps.at(-1)?.call ?? -1) + 1;
    const latest = { call, actions: [], ...digestThought(clipMiddle(reply, REPORT_CHARS), new Set()) };
    return {
      ...this.#viewOf([...this.#steps, latest], latest),
      latestText: { thought: reply, results: [] },
      ...(call === this.#requestStart && NO_WORK),
    };
  }

  #viewOf(all: readonly WatchedStep[], latest: WatchedStep): RunView {
    const steps = all.filter(({ call }) => call >= this.#requestStart);
    return {
      latest,
      previous: all.at(-2),
      latestText: this.#latestText,
      steps,
      actions: actionsOf(steps),
      earlierActions: actionsOf(all.slice(0, all.length - steps.length)),
      mayNotRun: this.#mayNotRun,
      stepCount: latest.call + 1 - this.#requestStart,
      ...this.#work,
    };
  }

  save(): SavedMemory {
    return {
      steps: [...this.#steps],
      requestStart: this.#requestStart,
      work: this.#work,
      names: [...this.#names],
      taskTerms: [...this.#taskTerms],
      seenLines: this.#seen.save(),
      mayNotRun: this.#mayNotRun,
    };
  }

  #addStep({ text, reasoning, toolCalls }: AssistantMessage): void {
    const call = (this.#steps.at(-1)?.call ?? -1) + 1;
    if (call === this.#requestStart) this.#work = NO_WORK;
    const thought = text || (reasoning ?? "");
    const said = clipMiddle(thought, THOUGHT_CHARS);
    this.#latestText = { thought, results: [] };
    this.#awaited = [];
    const actions = toolCalls.slice(0, MAX_ACTIONS).map((toolCall, index): WatchedAction => {
      const action = describeAction(toolCall, this.#options.declaredTools);
      const { watched, text: input } = digestCall(call, toolCall, action, (name) => this.#isNewName(name));
      this.#awaited.push({ id: toolCall.id, index, action, input, rawInput: toolCall.input });
      return watched;
    });
    const terms = new Set(words(said));
    const onTask =
      this.#isOnTask([...terms], actions) ||
      this.#isOnTask([...terms, ...words(head(this.#awaited[0]?.input ?? "", 200))], actions);
    this.#steps.push({ call, actions, onTask, prodded: undefined, ...digestThought(said, terms) });
    this.#work = { ...this.#work, toolCalls: this.#work.toolCalls + toolCalls.length };

    let kept = this.#steps.reduce((sum, step) => sum + step.actions.length, 0);
    while (this.#steps.length > MAX_STEPS || (kept > MAX_ACTIONS && this.#steps.length > 3))
      kept -= this.#steps.shift()?.actions.length ?? 0;
  }

  #addResult({ callId, text, isError = false, hasOtherContent }: ToolMessage): void {
    const position = this.#awaited.findIndex(({ id }) => id === callId);
    const [awaited] = position < 0 ? [] : this.#awaited.splice(position, 1);
    const step = this.#steps.at(-1);
    const asked = awaited && step?.actions[awaited.index];
    if (!asked) return;
    const result = digestResult(asked, text, isError, this.#seen);
    // The caption of an image says nothing of whether the image changed.
    const unseen =
      !result.failure && (hasOtherContent || (SHOWS_IMAGE.test(asked.tool) && text.length < CAPTION_CHARS));
    const watched = { ...asked, result: unseen ? { key: `unseen ${asked.call}` } : result };
    this.#steps[this.#steps.length - 1] = { ...step, actions: step.actions.with(awaited.index, watched) };
    this.#work = logWork(this.#work, watched, { output: text.slice(-24_000), ...awaited }, this.#options.requiredTests);
    this.#latestText.results.push(text);
    if (awaited.action.parts.some(({ kind, paths }) => kind === "read" && TASK_FILE.test(paths[0] ?? "")))
      this.addTask(text);
  }

  /** The note has answered the reply's claim, so no monitor raises it again. */
  #addFinishNote(): void {
    this.#hadFinishNote = true;
    const step = this.#steps.pop();
    if (step) this.#steps.push({ ...step, claim: undefined });
  }

  #addUserText(text: string): void {
    const step = this.#steps.at(-1);
    const { thought } = this.#latestText;
    const written = step?.actions.length === 0 && writtenCall(thought, text);
    if (written) {
      this.#steps.pop();
      this.#addStep({ role: "assistant", text: thought, toolCalls: [written] });
      this.#addResult({ role: "tool", callId: written.id, text });
      return;
    }
    const kind = harnessMessage(text);
    if (step && kind) {
      this.answerReply(text, kind === "rejection");
      return;
    }
    // People answer a reply. The same words cutting in after tool results again and again are a program's.
    if (step && step.actions.length > 0) {
      const key = templateKey(text);
      if (key === this.#lastInterruption) return;
      this.#lastInterruption = key;
    }
    this.addTask(text);
    this.#requestStart = step ? step.call + 1 : 0;
    this.#hadFinishNote &&= isNotice(text);
    // The last reply is scored on the next request's first call, against the work that it speaks of.
    const { lastEdit, checked, uncheckedEdit } = this.#work;
    this.#work = { ...NO_WORK, lastEdit, checked, uncheckedEdit };
    this.#seen.clear();
  }

  /** A file that was worked on for the task belongs to the task from then on. */
  #isOnTask(terms: readonly string[], actions: readonly WatchedAction[]): boolean | undefined {
    if (terms.length < 4 || this.#taskTerms.size < 3) return undefined;
    const files = actions.flatMap(({ paths }) => paths.map((path) => shortHash(shortPath(path))));
    const onTask =
      files.some((file) => this.#taskTerms.has(file)) || terms.some((term) => this.#taskTerms.has(shortHash(term)));
    for (const file of onTask ? files : [])
      if (this.#taskTerms.size < MAX_TASK_TERMS + MAX_NAMES) this.#taskTerms.add(file);
    return onTask;
  }

  #isNewName(name: string): boolean {
    const hash = shortHash(name);
    const isNew = !this.#names.delete(hash);
    this.#names.add(hash);
    if (this.#names.size > MAX_NAMES) this.#names.delete(this.#names.values().next().value as number);
    return isNew;
  }
}
