import type { TranscriptMessage } from "@rb/types";
import { beforeDeadline } from "@rb/types/internal";
import type { Settings } from "../options.js";
import type { SavingInput } from "../saving-input.js";
import { buildSteps } from "./build-steps.js";
import { exitSignals, JUDGED_STEPS } from "./exit-signals.js";

const DEFAULT_TEXT =
  "Your recent steps have brought nothing new. Stop exploring and submit your best answer now. Say what is unfinished or unverified.";
const SIGNALS_MS = 2000;

/** The note that tells a long, stuck run to wrap up, if it is due. */
export async function adviseExit(
  input: SavingInput,
  { enabled, minCall, text, signalsFn }: Settings["exit"],
): Promise<string | undefined> {
  const { messages } = input;
  if (!enabled || input.earlyExitSent) return undefined;
  if ((input.call ?? messages.filter(({ role }) => role === "assistant").length) < minCall) return undefined;
  const signals = signalsFn
    ? await beforeDeadline("signalsFn", SIGNALS_MS, () => signalsFn(buildSteps(messages)))
    : exitSignals(buildSteps(latestStretch(messages)));
  const { streak = 0, diversity = 0 } = signals ?? {};
  return streak > 0.7 || (diversity > 0.5 && (signals.hedge ?? 0) > 0.6) ? (text ?? DEFAULT_TEXT) : undefined;
}

/** The end of the history. A message from the user starts the count again: it may have asked for the repeat. */
function latestStretch(messages: readonly TranscriptMessage[]): readonly TranscriptMessage[] {
  const latest = messages.slice(-JUDGED_STEPS * 4);
  return latest.slice(latest.findLastIndex(({ role }) => role === "user") + 1);
}
