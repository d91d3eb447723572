import { AbortError, compare, enhance, type Mode, ModelCallError, type Trace } from "@rb/reasonkit";
import { chooseModel } from "../../models/choose-model.js";
import { UsageError } from "../../usage-error.js";
import { type CallFlags, callOptions, loadStageModel, printResult, progress } from "./call-flags.js";
import { readPrompt } from "./read-input.js";

interface EnhanceFlags extends CallFlags {
  compare?: boolean;
  trace?: boolean;
  mode?: Mode;
  maxCycles?: number;
  branches?: number;
  maxCalls?: number;
}

export async function runEnhance(argument: string | undefined, flags: EnhanceFlags): Promise<void> {
  const choice = chooseModel(flags);
  const prompt = await readPrompt(argument);
  const model = await loadStageModel(choice);
  const { mode, maxCycles, branches, maxCalls } = flags;
  const options = { ...callOptions(flags), mode, maxCycles, branches, maxCalls };
  try {
    const result = await (flags.compare
      ? compare(model, prompt, options)
      : enhance(model, { ...options, returnTrace: true })(prompt));
    const { trace, openIssues } = result;
    const answer =
      "answer" in result
        ? result.answer
        : `=== Plain ===\n${result.baselineAnswer.trimEnd()}\n\n=== Enhanced ===\n${result.reasonkitAnswer}`;
    printResult(
      flags,
      result,
      () => `${flags.trace ? `${renderTrace(trace)}\n=== Answer ===\n` : ""}${answer.trimEnd()}`,
    );
    progress(`${trace.mode} mode, stopped on ${trace.stoppedReason}, calls: ${trace.callCount}`);
    for (const issue of openIssues) progress(`open issue: ${issue}`);
  } catch (error) {
    if (!ModelCallError.isInstance(error) && !AbortError.isInstance(error)) throw error;
    if (error.cause instanceof UsageError) throw error.cause;
    const { message, trace } = error;
    if (flags.json || flags.trace) printResult(flags, { error: message, trace }, () => renderTrace(trace));
    throw error;
  }
}

function renderTrace({ calls, notes }: Trace): string {
  const quoted = (text: string) => text.trimEnd().replace(/^/gm, "  | ");
  const shown = calls.map(
    ({ stage, prompt, response, durationMs, error }, index) =>
      `=== Call ${index + 1}: ${stage}, ${durationMs} ms${error ? `, failed: ${error}` : ""} ===\n` +
      `Prompt\n${quoted(prompt)}\nReply\n${quoted(response)}\n`,
  );
  return [...shown, ...notes.map((note) => `Note: ${note}`)].join("\n");
}
