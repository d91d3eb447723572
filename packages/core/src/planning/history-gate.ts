import type { SavingEdit } from "@rb/token-saving";
import type { TranscriptMessage } from "@rb/types";
import type { Situation } from "./situation.js";

// Every edit and every change to the tools passes here, whoever proposed it. With `placeNotes`, which keeps the
// system prompt still, this is what keeps a bound history valid.

/** The edits that are safe to send. */
export function allowedEdits(
  edits: readonly SavingEdit[],
  messages: readonly TranscriptMessage[],
  { bound, sent }: Pick<Situation, "bound" | "sent">,
): SavingEdit[] {
  return edits.filter(({ index, text }) => {
    const message = messages[index];
    if (message?.role !== "tool" || message.locked || (bound && index < sent)) return false;
    return text !== "" && text.length <= message.text.length;
  });
}

/** Whether this request offers `read_output`. A bound history keeps the tools that it was signed with. */
export function offersReadOutput({ transcript, bound, past }: Situation, wanted: boolean): boolean {
  if (transcript.readOutput !== "added") return transcript.readOutput === "listed";
  return bound ? (past.at(-1)?.readOutput ?? false) : wanted;
}
