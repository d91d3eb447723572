import type { StepLogEntry } from "@rb/core";
import { maskSecrets, preview } from "@rb/text";
import type { ToolCall } from "@rb/types";
import { count } from "./figures.js";
import { oneLine, paragraph, terminalWidth } from "./layout.js";

const lead = (label: string) => `  ${label.padEnd(10)}`;

/** A tool's name and its arguments' values, without the JSON around them. */
export function describeToolCall({ name, input }: Pick<ToolCall, "name" | "input">): string {
  const values = typeof input === "object" && input !== null ? Object.values(input) : [input];
  const texts = values.map((value) => (typeof value === "string" ? value : (JSON.stringify(value) ?? "")));
  return preview(maskSecrets([name, ...texts].join(" ")), 400);
}

/** Labelled lines for the scores, evidence, notes and cuts of one step. `nameResult` says which call gave a result. */
export function stepDetails(
  step: StepLogEntry,
  nameResult: (callId: string, step: number) => string | undefined,
): string[] {
  const line = (label: string, text: string) => lead(label) + oneLine(text, terminalWidth() - lead(label).length);
  const scores = Object.entries(step.scores)
    .filter(([, score]) => score >= 0.005)
    .map(([name, score]) => `${name} ${score.toFixed(2)}`);
  return [
    ...(scores.length > 0
      ? [paragraph(`${scores.join(", ")}; composite ${step.composite.toFixed(2)}`, lead("scores"))]
      : []),
    ...step.firings.flatMap(({ name, evidence }) => [
      line("fired", name),
      ...evidence.map(({ call, summary }) => line("", `call ${call}: ${summary}`)),
    ]),
    ...step.injectionSources.map((source, index) =>
      paragraph(`[${source}] ${step.interventionTexts[index]}`, lead("note")),
    ),
    ...step.edits.map(({ callId, resultOfStep, originalChars, shortenedChars }) => {
      const name = nameResult(callId, resultOfStep);
      const sizes = `${count(originalChars)} → ${count(shortenedChars)} chars`;
      return line("shortened", `${sizes}, from call ${resultOfStep}${name ? `: ${name}` : ""}`);
    }),
    ...step.heldBack.map((reason) => paragraph(reason, lead("held back"))),
  ];
}
