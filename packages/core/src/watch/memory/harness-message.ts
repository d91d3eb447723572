import { anyHarness } from "@rb/text/internal";

const PROD =
  /^\W*(?:(?:ok(?:ay)?|please|now)\W+)*(?:(?:continue|go on|keep (?:going|working|trying)|carry on|proceed|resume|next|try again|retry)(?:\W+please)?\W*$|(?:continue|keep) (?:working|with the task|the task|on whatever|from where))/i;
const REMINDER =
  /^\s*(?:<(?:system|environment|returncode|output|warning|tool_re)|\[(?:REASONBLOCKS|system)|(?:observation|reminder|warning|system|note to assistant):)|\b\d+ (?:steps|turns|calls|iterations) (?:left|remain)/i;
const REJECTION =
  /\bexactly one (?:action|tool|command|bash)|\b(?:format(?:ting)?|parsing) error|\bno (?:valid )?(?:tool calls?|function calls?|json|action) (?:was |were )?found|(?:did not|didn't|must) (?:use|call|include) (?:a|any|at least one) tool|^\W*(?:invalid (?:format|response|tool)|could not parse|parameter '\w+' is|missing required param)|your (?:last |previous )?(?:output|response|reply) (?:was not|could not|did not)/i;

/**
 * Whether a message in the user's role is only the harness keeping the agent going (`prod`) or refusing its reply
 * (`rejection`). Undefined for anything else, which is taken as a new request.
 */
export function harnessMessage(text: string): "prod" | "rejection" | undefined {
  const start = text.slice(0, 200);
  if (REJECTION.test(start)) return "rejection";
  return start.trim() === "" || PROD.test(start) || REMINDER.test(start) ? "prod" : undefined;
}

const FORBIDS_RUNNING =
  /\b(?:do not|don't|never|no need to|cannot|can't) (?:run|execute) (?:the |any )?(?:tests?|code|anything)\b(?! (?:that|which|with|in|from|until|unless|before|directly)\b)|\bskip (?:the )?tests\b/i;

/** Whether a prompt tells the agent not to run its code, so that leaving it untested is no mistake. */
export const forbidsRunning = (prompt: string): boolean => FORBIDS_RUNNING.test(prompt);

/** How the finish check's note opens, by which it is known when it comes back in the history. */
export const FINISH_NOTE_OPENING = "Before you finish:";
const FINISH_NOTE = new RegExp(String.raw`\[REASONBLOCKS\](?:\s|\\n)+${FINISH_NOTE_OPENING}`);

/** A client may put words of its own around the note, as Claude Code does with a hook's. */
export const holdsFinishNote = (text: string): boolean => FINISH_NOTE.test(text);

/** News that a client puts in the user's role: it may change what is true, but nobody has asked for anything. */
export const isNotice = anyHarness("notice");
