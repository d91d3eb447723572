import type { Plan } from "@rb/types";
import type { RecordedMessage } from "../recorded-run.js";

/** The request as rb would send it. A message that the plan does not name is the same object. */
export function applyPlan(
  request: readonly RecordedMessage[],
  { results, notes, leftOut = [], withoutThinking = [], systemSuffix }: Plan,
): RecordedMessage[] {
  const sent: RecordedMessage[] = [];
  // A plan's lists are in order, so each is walked once.
  let [folded, thoughtless, result, note] = [0, 0, 0, 0];
  for (let index = 0; index < request.length; index++) {
    if (leftOut[folded] === index) {
      folded++;
      continue;
    }
    const message = request[index] as RecordedMessage;
    const isThoughtless = withoutThinking[thoughtless] === index && ++thoughtless > 0;
    const text = results[result]?.index === index ? results[result++]?.text : undefined;
    if (message.role === "assistant" && isThoughtless) {
      sent.push({ ...message, hasSignedThinking: false, thinkingDropped: true });
    } else sent.push(text === undefined ? message : { ...message, text });
    if (notes[note]?.after === index) sent.push({ role: "user", text: notes[note++]?.text ?? "" });
  }
  if (!systemSuffix) return sent;
  const [first] = sent;
  return first?.role === "system"
    ? sent.with(0, { role: "system", text: `${first.text}\n\n${systemSuffix}` })
    : [{ role: "system", text: systemSuffix }, ...sent];
}
