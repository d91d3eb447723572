import type { StepLogEntry } from "@rb/core";
import { head, maskSecrets } from "@rb/text";
import type { AssistantMessage, FoldReport, ToolCall } from "@rb/types";
import { count, counted, dollars } from "./figures.js";
import { oneLine, paragraph, terminalWidth } from "./layout.js";

/** Masking looks this far past the end of any line, so that it sees the whole of a secret that the line would cut. */
const MASKED_CHARS = 4000;

const lead = (label: string) => `  ${`${label} `.padEnd(10)}`;

/** One line of a step, with secrets masked. */
export const labelled = (label: string, text: string): string =>
  lead(label) + oneLine(maskSecrets(head(text.trim(), MASKED_CHARS)), terminalWidth() - lead(label).length);

/** A tool's name and its arguments' values, without the JSON around them. */
function describe({ name, input }: ToolCall): string {
  const values = typeof input === "object" && input !== null ? Object.values(input) : [input];
  return [name, ...values.map((value) => (typeof value === "string" ? value : JSON.stringify(value)))].join(" ");
}

function heading(step: StepLogEntry): string {
  const saved = step.savedUsd;
  return [
    `Call ${step.step}`,
    step.fsmState,
    step.stuck && "STUCK",
    step.difficulty !== null && `score ${step.difficulty.toFixed(2)}`,
    `${count(step.originalContextChars)} → ${count(step.contextChars)} chars`,
    saved && (saved > 0 ? `saves ${dollars(saved)}` : `adds ${dollars(-saved)}`),
  ]
    .filter(Boolean)
    .join("  ");
}

const FOLD_REASONS: Record<FoldReport["reason"], string> = {
  pays: "reading them again would cost more than rewriting the cache",
  cache_expired: "the cache had expired, so the change was free",
  window_full: "the context window was nearly full",
};

function describeFold({ steps, charsSaved, thinkingDropped, reason }: FoldReport): string {
  const thinking = thinkingDropped > 0 ? ` The thinking of ${counted(thinkingDropped, "later step")} is left out.` : "";
  return `${counted(steps, "old step")} became a short account, ${count(charsSaved)} chars less: ${FOLD_REASONS[reason]}.${thinking}`;
}

/** Lines that say what a request lost, from a caller that has the texts. */
export interface Removals {
  ofResult(callId: string): string[];
  ofFold(): string[];
}

/** Shows one run call by call: what rb saw and did before each, then what the model answered. */
export class StepFormatter {
  readonly #toolCalls = new Map<number, readonly ToolCall[]>();
  readonly #heldBack = new Set<string>();

  format(step: StepLogEntry, reply: AssistantMessage, removals?: Removals): string {
    this.#toolCalls.set(step.step, reply.toolCalls);
    const scores = Object.entries(step.scores).filter(([, score]) => score >= 0.005);
    const scoreList = [...scores, ["composite", step.composite] as const].map(
      ([name, score]) => `${name} ${score.toFixed(2)}`,
    );
    const said = reply.text.trim() || reply.reasoning?.trim();
    // A reason such as bound history holds for every later call too.
    const heldBack = step.heldBack.filter((reason) => !this.#heldBack.has(reason) && this.#heldBack.add(reason));
    const { fold } = step;
    const cuts = step.edits.filter(({ callId }) => !fold?.accountCallIds.includes(callId));
    return [
      heading(step),
      ...(scores.length > 0 ? [paragraph(scoreList.join(", "), lead("monitors"))] : []),
      ...step.firings.flatMap(({ name, evidence }) => [
        labelled("fired", name),
        ...evidence.map(({ call, summary }) => labelled("", `call ${call}: ${summary}`)),
      ]),
      ...step.injectionSources.map((source, index) =>
        paragraph(`[${source}] ${step.interventionTexts[index]}`, lead(step.applied ? "note" : "not sent")),
      ),
      ...(fold
        ? [paragraph(describeFold(fold), lead(step.applied ? "folded" : "would fold")), ...(removals?.ofFold() ?? [])]
        : []),
      ...cuts.flatMap((edit) => [
        labelled(step.applied ? "shortened" : "would cut", this.#describeEdit(edit)),
        ...(removals?.ofResult(edit.callId) ?? []),
      ]),
      ...heldBack.map((reason) => paragraph(reason, lead("held back"))),
      ...(said ? [labelled("said", said)] : []),
      ...reply.toolCalls.map((call) => labelled("called", describe(call))),
    ].join("\n");
  }

  #describeEdit({ callId, resultOfStep, originalChars, shortenedChars }: StepLogEntry["edits"][number]): string {
    const call = this.#toolCalls.get(resultOfStep)?.find(({ id }) => id === callId);
    const sizes = `${count(originalChars)} → ${count(shortenedChars)} chars`;
    return `${sizes} from call ${resultOfStep}${call ? `: ${describe(call)}` : ""}`;
  }
}
