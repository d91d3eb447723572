import type { RunStats } from "@rb/core";
import { counted, dollars, percentLess } from "../../terminal/figures.js";
import { paragraph } from "../../terminal/layout.js";
import { labelled } from "../../terminal/step-formatter.js";
import { TASK } from "./project-files.js";
import { MAX_CALLS } from "./run-agent.js";

/** The scripted model is free, so its calls are priced as this model's. */
export const PRICED_AS = "claude-sonnet-4-6";

export interface DemoResult {
  readonly runId: string;
  readonly model: string;
  readonly scripted: boolean;
  readonly shadow: boolean;
  /** From a run of the tests after the agent stopped, whatever the agent said. */
  readonly testsPassed: boolean;
  readonly stuckAt: number | null;
  readonly stats: RunStats;
  readonly db: string;
}

const paragraphs = (...texts: (string | false)[]) =>
  texts.flatMap((text) => (text ? `${paragraph(text)}\n` : [])).join("\n");

export function formatOpening({ model, scripted, shadow }: Pick<DemoResult, "model" | "scripted" | "shadow">): string {
  return paragraphs(
    `A LangChain agent works on a temporary copy of a small project, and rb ${shadow ? "only watches" : "steers it"}.`,
    scripted
      ? "The model is scripted: it keeps guessing until a note in its request says that it is stuck. " +
          "The tools, the tests and all that rb does are real."
      : `The model is ${model}.`,
    "Each call shows how hard the run looks (a score from 0 to 1), and the request's size without and with rb.",
    `Task: ${TASK}`,
  );
}

/** A test log's verdict, a short result itself, or the size of a longer one. */
export function formatResult(text: string): string {
  const [, passed, failed] = /^# pass (\d+)\n# fail (\d+)$/m.exec(text) ?? [];
  const cause = /^\s*error: '(.*)'$/m.exec(text)?.[1];
  if (passed) return labelled("got", `${passed} passed, ${failed} failed${cause ? `: ${cause}` : ""}`);
  const lines = text.trim().split("\n").length;
  return labelled("got", lines > 1 ? counted(lines, "line") : text);
}

function formatBill({ scripted, stats: { costUsd, savedUsd, assumedPriceCalls } }: DemoResult): string {
  if (costUsd === null || savedUsd === null) return "No price is known for this model.";
  const without = costUsd + savedUsd;
  const real = assumedPriceCalls > 0 ? "At an assumed price, the run cost" : "The run cost";
  const basis = scripted ? `Estimated at the prices of ${PRICED_AS}, the run costs` : real;
  if (savedUsd === 0) return `${basis} ${dollars(costUsd)}.`;
  const less = percentLess(without, costUsd);
  const change = less.startsWith("-") ? `${less.slice(1)} more` : `${less} less`;
  return `${basis} ${dollars(costUsd)}: ${change} than the same calls with prompt caching alone (about ${dollars(without)}).`;
}

/** A run that was saved on a server needs no `serveCommand`. */
export function formatClosing(result: DemoResult, serveCommand: string | undefined): string {
  const { testsPassed, stuckAt, stats, scripted, shadow, db } = result;
  const limit = !testsPassed && stats.calls >= MAX_CALLS ? ", which is the demo's limit" : "";
  const sent = shadow ? "would have sent" : "sent";
  return paragraphs(
    `The tests ${testsPassed ? "pass" : "still fail"} after ${counted(stats.calls, "call")}${limit}. ` +
      `rb ${stuckAt === null ? "" : `found the agent stuck at call ${stuckAt}, `}${sent} ${counted(stats.notes, "note")} ` +
      `and shortened ${counted(stats.compressions, "result")}. ${formatBill(result)}`,
    scripted &&
      "A script says nothing about how often a real model solves a task, and this test log is unusually easy to shorten. For a real model, add --model anthropic:ID or --model openai:ID.",
    serveCommand ? `The run is saved in ${db}. To open it in the dashboard:` : `The run is in the dashboard at ${db}`,
  ).concat(serveCommand ? `  ${serveCommand}\n` : "");
}
