import { type CallOptions, ConfigurationError, currentCall, type StageEvent } from "@rb/reasonkit";
import { printable } from "@rb/text/internal";
import type { ModelChoice } from "../../models/choose-model.js";
import { loadTextModel } from "../../models/load-text-model.js";
import type { ModelOptions } from "../../models/model-options.js";
import { printJson } from "../../terminal/print-json.js";
import { UsageError } from "../../usage-error.js";

/** The flags that all three commands have. */
export interface CallFlags extends ModelOptions {
  timeout: number;
  retries: number;
  json?: boolean;
}

/** The chosen model, which cancels a request when its stage is given up. */
export async function loadStageModel(choice: ModelChoice): Promise<(prompt: string) => Promise<string>> {
  const ask = await loadTextModel(choice);
  const onCutOff = () => progress(`  note: The ${currentCall()?.stage} reply was cut off at the model's output limit.`);
  return (prompt) => ask(prompt, { signal: currentCall()?.signal, onCutOff });
}

/** The first Ctrl-C stops the run and still prints what it has. A second one ends the process. */
export function callOptions({ timeout, retries }: CallFlags): CallOptions {
  const interrupt = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => interrupt.abort());
  return { timeoutMs: timeout * 1000, retries, signal: interrupt.signal, onStage: showStage };
}

function showStage(event: StageEvent): void {
  if (event.type === "note") progress(`  note: ${event.note}`);
  else if (event.type === "start")
    progress(`${event.stage}${event.attempt > 1 ? ` (attempt ${event.attempt})` : ""}...`);
  else progress(`  ${event.stage} ${event.error ? "failed after" : "took"} ${(event.durationMs / 1000).toFixed(1)} s`);
}

export const progress = (line: string): void => console.error(printable(line));

export function printResult(flags: CallFlags, result: unknown, render: () => string): void {
  if (flags.json) printJson(result);
  else console.log(printable(render()));
}

/** For `catch`: what the library calls a configuration error is here a wrong use of the command. */
export function rethrowAsUsage(error: unknown): never {
  throw ConfigurationError.isInstance(error) ? new UsageError(error.message) : error;
}
