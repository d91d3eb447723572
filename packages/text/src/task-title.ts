import { head, preview } from "./safety/cut.js";

const SCANNED_CHARS = 4000;
/** Harnesses wrap the task proper in a tag such as `<pr_description>`, and their own set-up in other tags. */
const WRAPPED_TASK = /<(\w{0,20}(?:description|issue|task|problem|query|request)\w{0,20})>(.*?)(?:<\/\1>|$)/is;
const SET_UP = /<!--.*?-->|<(\w{1,40}_\w{1,40})>.*?<\/\1>/gs;

/** The line that tells one task from another, past the wrapping that a harness puts around them all. */
export function taskTitle(task: string, chars: number): string {
  const start = head(task, SCANNED_CHARS);
  const title = (WRAPPED_TASK.exec(start)?.[2] ?? start.replace(SET_UP, ""))
    .split("\n")
    .map((line) => line.replace(/^#+ /, "").trim())
    .find((line) => line && !line.endsWith(":"));
  return preview(title ?? start, chars);
}
