import { head, preview } from "./safety/cut.js";

const SCANNED_CHARS = 4000;
/** Harnesses wrap the task proper in a tag such as `<pr_description>`, and their own set-up in other tags. */
const WRAPPED_TASK = /<(\w{0,20}(?:description|issue|task|problem|query|request)\w{0,20})>(.*?)(?:<\/\1>|$)/is;
const SET_UP = /<!--.*?-->|<(\w{1,40}_\w{1,40})>.*?<\/\1>/gs;
const LABEL =
  "(?:the |your )?(?:(?:task|issue|problem|request|goal)(?: description| statement)?|title|summary|description)";
/** A heading that says only what kind of text follows, or such a word before the text itself. */
const LEADING_LABEL = new RegExp(String.raw`^[#* ]{0,8}${LABEL}[* ]{0,3}(?::[* ]{0,3}|\r?$)`, "im");
/** Instructions that open by casting the agent are the same for every task. */
const PREAMBLE = /^\s{0,100}You(?: are|['’]re) (?:an?|the) .*/;
const PREAMBLE_CHARS = 32_000;

/** The line that tells one task from another, past the wrapping that a harness puts around them all. */
export function taskTitle(task: string, chars: number): string {
  const start = head(withoutPreamble(task), SCANNED_CHARS);
  const title = (WRAPPED_TASK.exec(start)?.[2] ?? start.replace(SET_UP, ""))
    .split("\n")
    .map((line) => line.trim().replace(LEADING_LABEL, "").replace(/^#+ /, "").trim())
    .find((line) => /[\p{L}\p{N}]/u.test(line) && !line.endsWith(":"));
  return preview(title ?? head(task, SCANNED_CHARS), chars);
}

/** A preamble lasts until the task's label or, with none, for its first line. */
function withoutPreamble(task: string): string {
  const start = head(task, PREAMBLE_CHARS);
  const [opening] = PREAMBLE.exec(start) ?? [];
  return opening ? start.slice(LEADING_LABEL.exec(start)?.index ?? opening.length) : start;
}
