import { modelFacts } from "@rb/providers";
import type { Plan } from "@rb/types";
import { withNotesInResults } from "../guidance/notes-in-results.js";
import type { Overlay } from "../record/overlay.js";
import type { Choice } from "./choice.js";
import { placeMarks } from "./place-marks.js";
import type { Situation } from "./situation.js";

/** What the adapter is to change in the request. `overlay` has every change that is to be sent, old and new. */
export function makePlan(
  situation: Situation,
  { entry }: Choice,
  overlay: Overlay,
  { cacheMarks = true }: { cacheMarks?: boolean },
): Plan {
  const { transcript, thread, applied } = situation;
  const { systemSuffix } = (applied ? entry : situation.record.sentEntries.at(-1)) ?? {};
  const { efforts, ...changes } = overlay.toPlan(thread.first, thread.shift);
  // A model that takes no change of effort would refuse the earlier ones too.
  const takesEfforts = efforts && modelFacts((applied && entry.route) || situation.model).changesEffortInHistory;
  const plan = {
    ...changes,
    ...(takesEfforts && { efforts }),
    cacheMarks: applied && cacheMarks ? placeMarks(situation, entry, changes.leftOut) : [],
    ...(systemSuffix && { systemSuffix }),
    ...(applied && entry.route && { model: entry.route }),
    ...(transcript.readOutput === "added" && !entry.readOutput && { withoutReadOutput: true }),
  };
  return situation.notesInResults ? withNotesInResults(plan, transcript.messages) : plan;
}
