import type { Plan } from "@rb/types";
import type { RecordedMessage } from "../recorded-run.js";

/** The request as rb would send it. A message that the plan does not name is the same object. */
export function applyPlan(
  request: readonly RecordedMessage[],
  { results, notes, leftOut, withoutThinking, systemSuffix }: Plan,
): RecordedMessage[] {
  const texts = new Map(results.map(({ index, text }) => [index, text]));
  const notesAfter = new Map(notes.map(({ after, text }) => [after, text]));
  const [folded, thoughtless] = [new Set(leftOut), new Set(withoutThinking)];
  const sent: RecordedMessage[] = [];
  for (const [index, message] of request.entries()) {
    if (folded.has(index)) continue;
    const text = texts.get(index);
    const note = notesAfter.get(index);
    if (message.role === "assistant" && thoughtless.has(index)) {
      sent.push({ ...message, hasSignedThinking: false, thinkingDropped: true });
    } else sent.push(text === undefined ? message : { ...message, text });
    if (note !== undefined) sent.push({ role: "user", text: note });
  }
  if (!systemSuffix) return sent;
  const [first] = sent;
  return first?.role === "system"
    ? sent.with(0, { role: "system", text: `${first.text}\n\n${systemSuffix}` })
    : [{ role: "system", text: systemSuffix }, ...sent];
}
