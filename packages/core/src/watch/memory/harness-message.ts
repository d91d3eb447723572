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
