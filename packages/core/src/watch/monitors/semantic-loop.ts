import { editChurn } from "./loops/edit-churn.js";
import { emptySearches } from "./loops/empty-searches.js";
import { endlessRewrite } from "./loops/endless-rewrite.js";
import { failureStreak } from "./loops/failure-streak.js";
import { malformedChanges } from "./loops/malformed-changes.js";
import { nothingNew } from "./loops/nothing-new.js";
import { repeatedCall } from "./loops/repeated-call.js";
import { repeatedFailure } from "./loops/repeated-failure.js";
import { repeatedReply } from "./loops/repeated-reply.js";
import { type Monitor, strongest } from "./monitor.js";

/** The most specific first, because the first of equal scores gives the note. */
const SIGNS = [
  repeatedCall,
  repeatedFailure,
  editChurn,
  endlessRewrite,
  failureStreak,
  malformedChanges,
  emptySearches,
  nothingNew,
  repeatedReply,
];

/** Fires when the agent does the same again, reworded or not, and nothing new comes back. */
export const semanticLoop: Monitor = {
  name: "semantic_loop",
  detectsLoop: true,
  assess: (run) => strongest(SIGNS.map((sign) => sign(run))),
};
