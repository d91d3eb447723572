import { modelFacts } from "@rb/providers";
import type { SavingResult } from "@rb/token-saving";
import { READ_OUTPUT } from "@rb/token-saving/internal";
import type { Transcript } from "@rb/types";
import type { Situation } from "./situation.js";

// An agent whose tools return small records, such as a support agent, mostly has short runs with nothing to cut. What
// rb adds to every request would be all that it did to their bill, so for them it waits until it is worth its price.

/** Words in the names of tools that return whole files, pages, logs or a program's output. */
const RETURNS_BULK =
  /bash|shell|terminal|exec|command|python|fetch|brows|crawl|scrape|download|sql|grep|mcp|\b(?:run|code|cmd|sh|files?|read|view|cat|glob|web|http|url|pages?|logs?|docs?|documents?|diff|patch|edit|editor|tests?|agent|task|query|retrieve)\b/i;

const wordsOf = (name: string): string => name.replace(/([a-z])([A-Z])|_/g, "$1 $2");

export const isLightAgent = ({ toolNames, hasTools }: Transcript): boolean =>
  toolNames !== undefined &&
  (toolNames.length > 0 || !hasTools) &&
  !toolNames.some((name) => RETURNS_BULK.test(wordsOf(name)));

const needsReadOutput = ({ text }: { text: string }): boolean => text.includes(READ_OUTPUT);

/** Whether `read_output` stays out of the request until a cut needs it. Where history binds, it could not be added later. */
export function defersReadOutput({ transcript, model, bound, past }: Situation): boolean {
  if (transcript.readOutput !== "added" || bound || !isLightAgent(transcript)) return false;
  return (
    !modelFacts(model).bindsHistory &&
    !past.some(({ readOutput, fold, edits }) => readOutput || fold || edits.some(needsReadOutput))
  );
}

/** Whether the cuts repay a new tool, for which the provider writes its whole cache again. */
export function paysForReadOutput({ fold, edits }: SavingResult, situation: Situation): boolean {
  const { conversation, onRecord, cacheExpired, stable } = situation;
  const removed = edits
    .filter(needsReadOutput)
    .reduce((sum, { index, text }) => sum + (conversation.messages[index]?.text.length ?? 0) - text.length, 0);
  // Over ten more calls, a character that is never written or read saves twice what writing one again costs.
  return fold !== undefined || removed > (cacheExpired ? 0 : onRecord.charsBefore(stable) / 2);
}

/** The saving without the cuts that only `read_output` could undo. */
export const withoutRestorableCuts = (saving: SavingResult): SavingResult => ({
  ...saving,
  edits: saving.edits.filter((edit) => !needsReadOutput(edit)),
});
