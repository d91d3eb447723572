import type { Call } from "../session/call-runner.js";
import { openStep } from "../session/step-log.js";
import { blankAssessment, blankEntry } from "./decision.js";

/** The request as it is. For a transcript so malformed that not even the edits on record can be placed. */
export function unplannedCall(): Call {
  const plan = { results: [], notes: [], cacheMarks: [] };
  const size = { chars: 0, model: undefined };
  const step = openStep({
    entry: blankEntry({ call: 0, anchor: "", time: Date.now() }),
    assessment: blankAssessment("INIT"),
    applied: false,
    skippedReason: null,
    heldBack: ["A fault in rb: the request is unchanged."],
    edits: [],
    billing: { withRb: size, withoutRb: size },
  });
  return { plan, step };
}
