import { preview } from "@rb/text";
import { z } from "zod";
import { finalAnswer } from "../session/final-answer.js";
import { type Evidence, TASK_STATUSES, type Task } from "../session/memory-pack.js";
import type { Session } from "../session/session.js";
import { context_id, sessionTool } from "./session-tool.js";

const RECENT = 10;

function showEvidence({ id, contextId, source, line, endLine, pattern, snippet, note }: Evidence): string {
  const where = `${contextId}:${line}${endLine > line ? `-${endLine}` : ""}`;
  const how = pattern ? `${source} ${preview(pattern, 60)}` : source;
  return `[E${id}] ${where} (${how}) ${preview(snippet, 200)}${note ? ` // ${preview(note, 200)}` : ""}`;
}

const showTask = ({ id, status, title }: Task): string => `${id}. [${status}] ${title}`;
const section = (title: string, lines: readonly string[]): string[] =>
  lines.length > 0 ? [`${title}:`, ...lines] : [];

function showStatus({ contexts, notebook, budget }: Session): string {
  return [
    `Contexts: ${contexts.all().length}`,
    `Evidence: ${notebook.evidence.length}`,
    `Runs of code: ${notebook.history.at(-1)?.id ?? 0}`,
    `Open tasks: ${notebook.tasks.filter(({ status }) => status !== "done").length}`,
    `Sub-queries: ${budget.used} used, ${budget.left} left`,
  ].join("\n");
}

export const progressTools = [
  sessionTool({
    name: "think",
    profile: "core",
    description: "Note a question that you need to answer next. summarize_so_far shows your notes.",
    input: z.object({ question: z.string(), context_id }),
    run({ notebook }, { question, context_id }) {
      notebook.addNote(context_id, `Question: ${question}`);
      return "Noted.";
    },
  }),
  sessionTool({
    name: "evaluate_progress",
    profile: "core",
    description: "Note what you know and how sure you are, and see what is still open.",
    input: z.object({
      current_understanding: z.string(),
      confidence: z.number().min(0).max(1),
      remaining_questions: z.array(z.string()).default([]),
      context_id,
    }),
    run(session, { current_understanding, confidence, remaining_questions, context_id }) {
      const open = remaining_questions.length > 0 ? ` Still open: ${remaining_questions.join("; ")}` : "";
      session.notebook.addNote(context_id, `Confidence ${confidence}: ${current_understanding}${open}`);
      const { evidence, history, tasks } = session.notebook;
      const gaps = [
        evidence.length + history.length === 0 && "Nothing has been read or computed yet.",
        history.at(-1)?.error !== undefined && "The last run of code failed.",
        tasks.some(({ status }) => status !== "done") && "Some tasks are open.",
        open !== "" && `Next: ${remaining_questions[0]}`,
      ].filter(Boolean);
      return `${showStatus(session)}\n${gaps.join(" ") || "Nothing on record is open. If you are sure, finalize."}`;
    },
  }),
  sessionTool({
    name: "summarize_so_far",
    profile: "core",
    description: "Recap the contexts, your notes, the latest evidence and runs, and the tasks.",
    input: z.object({}),
    run({ contexts, notebook }) {
      const loaded = contexts.all().map(({ id }) => contexts.describe(id));
      const notes = notebook.notes.slice(-RECENT).map(({ text }) => text);
      const runs = notebook.history
        .slice(-RECENT)
        .map(({ id, code, output, error }) => `#${id} ${preview(code, 100)} -> ${preview(error ?? output, 100)}`);
      const lines = [
        ...section("Contexts", loaded),
        ...section("Notes", notes),
        ...section("Latest evidence", notebook.evidence.slice(-RECENT).map(showEvidence)),
        ...section("Latest runs", runs),
        ...section("Tasks", notebook.tasks.map(showTask)),
      ];
      return lines.join("\n") || "Nothing has been done yet.";
    },
  }),
  sessionTool({
    name: "get_evidence",
    profile: "core",
    description: "List what searches, peeks and cite() have found, newest first, with the labels to cite it by.",
    input: z.object({
      context_id: z.string().optional().describe("Default: every context"),
      limit: z.int().min(1).default(20),
      offset: z.int().min(0).default(0),
    }),
    run({ notebook }, { context_id, limit, offset }) {
      const all = notebook.evidence.filter(({ contextId }) => contextId === (context_id ?? contextId)).reverse();
      const page = all.slice(offset, offset + limit);
      return [`${page.length} of ${all.length} pieces of evidence`, ...page.map(showEvidence)].join("\n");
    },
  }),
  sessionTool({
    name: "get_status",
    profile: "core",
    description: "Count the contexts, evidence, runs and open tasks, and the sub-queries left.",
    input: z.object({}),
    run: showStatus,
  }),
  sessionTool({
    name: "finalize",
    profile: "core",
    description:
      "Give your final answer, as text or as the name of a REPL variable. Citations such as [E3] are checked.",
    input: z.object({
      answer: z.string().optional(),
      variable: z.string().optional().describe("Answer with this variable's value"),
      citations: z.array(z.string()).default([]).describe("Labels of the evidence that it rests on"),
    }),
    async run(session, claim, signal) {
      session.answer = await finalAnswer(session, claim, signal);
      return session.answer;
    },
  }),
  sessionTool({
    name: "rlm_tasks",
    profile: "reasoning",
    description: "Keep a to-do list for a context: add (title), update (task_id, status), clear or list.",
    input: z.object({
      action: z.enum(["list", "add", "update", "clear"]).default("list"),
      title: z.string().optional(),
      task_id: z.int().optional(),
      status: z.enum(TASK_STATUSES).default("done"),
      context_id,
    }),
    run({ notebook }, { action, title, task_id, status, context_id }) {
      const tasks = () => notebook.tasks.filter(({ contextId }) => contextId === context_id);
      if (action === "add") {
        if (!title) throw new Error("add needs a title.");
        notebook.addTask(context_id, title);
      } else if (action === "update") {
        const task = tasks().find(({ id }) => id === task_id);
        if (!task) throw new Error(`Context "${context_id}" has no task ${task_id ?? "without a task_id"}.`);
        task.status = status;
      } else if (action === "clear") {
        for (const task of tasks()) notebook.tasks.splice(notebook.tasks.indexOf(task), 1);
      }
      return tasks().map(showTask).join("\n") || "There are no tasks.";
    },
  }),
];
