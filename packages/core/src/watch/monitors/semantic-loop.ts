import { nothingNew } from "./loops/nothing-new.js";
import { repeatedCall } from "./loops/repeated-call.js";
import { repeatedFailure } from "./loops/repeated-failure.js";
import { repeatedReply } from "./loops/repeated-reply.js";
import { type Monitor, strongest } from "./monitor.js";

/** Fires when the agent does the same again, reworded or not, and nothing new comes back. */
export const semanticLoop: Monitor = {
  name: "semantic_loop",
  detectsLoop: true,
  assess: (run) => strongest([repeatedCall(run), repeatedFailure(run), nothingNew(run), repeatedReply(run)]),
};
