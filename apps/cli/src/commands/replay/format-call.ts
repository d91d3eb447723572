import type { RecordedRun, ReplayedCall } from "@rb/replay";
import { maskSecrets } from "@rb/text";
import { count, counted, dollars } from "../../terminal/figures.js";
import { oneLine, paragraph, terminalWidth } from "../../terminal/layout.js";
import { describeToolCall, stepDetails } from "../../terminal/step-details.js";

export function formatRunHeading({ id, format, file, task, calls }: RecordedRun): string {
  const model = calls.find((call) => call.model)?.model ?? "model not recorded";
  const lines = [
    paragraph(id, "Run   "),
    paragraph(`${file} (${format}, ${model}, ${counted(calls.length, "call")})`, "File  "),
  ];
  if (task) lines.push(`Task  ${oneLine(maskSecrets(task), terminalWidth() - 6)}`);
  return `${lines.join("\n")}\n\n`;
}

/** What rb saw and did before one call, then what the recorded model answered. */
export function formatCall(
  { step, recorded: { reply } }: ReplayedCall,
  run: RecordedRun,
  heldBackBefore: Set<string>,
): string {
  const difficulty = step.difficulty === null ? "" : `  difficulty ${step.difficulty.toFixed(2)}`;
  const size = `${count(step.originalContextChars)} → ${count(step.contextChars)} chars`;
  const saved = step.savedUsd === null ? "" : `  saves ${dollars(step.savedUsd)}`;
  const said = reply.text.trim() || reply.reasoning?.trim();
  const line = (label: string, text: string) =>
    `  ${label.padEnd(10)}${oneLine(maskSecrets(text), terminalWidth() - 12)}`;
  const heldBack = step.heldBack.filter((reason) => !heldBackBefore.has(reason) && heldBackBefore.add(reason));
  const nameResult = (callId: string, call: number) => {
    const toolCall = run.calls[call]?.reply.toolCalls.find(({ id }) => id === callId);
    return toolCall && describeToolCall(toolCall);
  };
  return [
    `Call ${step.step}  ${step.fsmState}${step.stuck ? "  STUCK" : ""}${difficulty}  ${size}${saved}`,
    ...stepDetails({ ...step, heldBack }, nameResult),
    ...(said ? [line("said", said)] : []),
    ...reply.toolCalls.map((call) => line("called", describeToolCall(call))),
    "\n",
  ].join("\n");
}
