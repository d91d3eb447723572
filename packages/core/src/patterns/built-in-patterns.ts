import type { Pattern, PatternFields } from "@rb/types";

/** A match goes by words, so `situation` lists the wordings in which tools report the failure. */
const failureMode = (
  id: string,
  failureType: string,
  { situation, ...fields }: Omit<PatternFields, "situation"> & { situation: string[] },
): Pattern => ({
  tier: "e2",
  patternId: `rb-e2-${id}`,
  similarity: 0,
  failureType,
  fields: { situation: situation.join("\n"), ...fields },
  sourceTraceId: null,
});

const standingRule = (id: string, unlock: string): Pattern => ({
  tier: "e3",
  patternId: `rb-e3-${id}`,
  similarity: 0,
  failureType: null,
  fields: { situation: "Any task.", deadEnds: [], unlock },
  sourceTraceId: null,
});

/** The failure modes (E2) and standing rules (E3) that rb ships. The rules are billed on every call, so they are few. */
export const BUILT_IN_PATTERNS: readonly Pattern[] = [
  failureMode("edit-does-not-match", "semantic_loop", {
    situation: [
      "No replacement was performed, old_str did not appear verbatim",
      "apply_patch verification failed: Failed to find expected lines",
    ],
    deadEnds: ["Sending the edit again with the text recalled from memory."],
    unlock: "The file differs from what was quoted, often in indentation. A fresh read and a shorter excerpt match.",
  }),
  failureMode("edit-is-ambiguous", "semantic_loop", {
    situation: ["Multiple occurrences of old_str. Please ensure it is unique"],
    deadEnds: ["Changing the new text and leaving the quoted text as it was."],
    unlock: "A neighbouring line that occurs only once makes the quote unique.",
  }),
  failureMode("patch-does-not-apply", "semantic_loop", {
    situation: ["Hunk FAILED at, saving rejects", "error: corrupt patch at line"],
    deadEnds: ["Adjusting line numbers in the patch by guess."],
    unlock: "Context lines have to equal the file as it is now. Replacing the lines directly avoids the patch format.",
  }),
  failureMode("missing-module", "semantic_loop", {
    situation: ["ModuleNotFoundError: No module named"],
    deadEnds: ["Running the same command again.", "Editing the import."],
    unlock: "The command often runs in another interpreter or folder than the one the project is installed in.",
  }),
  failureMode("wrong-path", "semantic_loop", {
    situation: [
      "cannot access: No such file or directory",
      "Errno: No such file or directory",
      "ENOENT: no such file or directory",
    ],
    deadEnds: ["Guessing other spellings of the path."],
    unlock: "A listing of the parent folder, or a search by file name, shows the real path.",
  }),
  failureMode("edit-breaks-syntax", "semantic_loop", {
    situation: [
      "SyntaxError: invalid syntax",
      "IndentationError: unexpected indent",
      "IndentationError: expected an indented block",
    ],
    deadEnds: ["Repairing one line at a time by line number, which shifts after each edit."],
    unlock: "Restoring the file and rewriting the whole block in one edit ends the chain of repairs.",
  }),
  failureMode("command-times-out", "semantic_loop", {
    situation: ["The command timed out and has been killed"],
    deadEnds: ["Starting it again unchanged."],
    unlock:
      "It may be waiting for input, or doing far more than is needed. A narrower, non-interactive run tells which.",
  }),
  failureMode("arguments-rejected", "semantic_loop", {
    situation: ["Invalid arguments: missing required parameter", "Received tool input did not match expected schema"],
    deadEnds: ["Repeating the call with the same fields."],
    unlock: "The error names the field, and the tool's schema gives its form.",
  }),
  failureMode("request-refused", "semantic_loop", {
    situation: ["Request refused: not eligible under the policy", "Error: this operation is not allowed"],
    deadEnds: ["Sending the same request again.", "Telling the user that it went through."],
    unlock: "A rule refuses it, so it will not change. The user can be told the reason, and what is still possible.",
  }),
  failureMode("record-not-found", "semantic_loop", {
    situation: ["Error: user not found", "Error: order not found", "404 Not Found"],
    deadEnds: ["Guessing other forms of the id."],
    unlock: "The right id comes from a list or a search, or from the user.",
  }),
  failureMode("no-access", "semantic_loop", {
    situation: ["401 Unauthorized: invalid or expired token", "403 Forbidden: insufficient permissions"],
    deadEnds: ["Trying again with the same access."],
    unlock: "Only the user can grant access, so they need to hear what is missing.",
  }),
  failureMode("rate-limited", "semantic_loop", {
    situation: ["429 Too Many Requests", "Error: rate limit exceeded, retry after"],
    deadEnds: ["Trying again at once."],
    unlock: "The answer often says how long to wait. Fewer, larger requests use less of the limit.",
  }),
  failureMode("failing-tests-dismissed", "claim_contradiction", {
    situation: ["These are pre-existing failures"],
    deadEnds: ["Assuming so without a comparison."],
    unlock: "The same tests on the unchanged code show whether they failed before.",
  }),
  standingRule("verify", "Report only what tool results show."),
  standingRule("change-approach", "If a call fails twice, find out why before you try again."),
];
