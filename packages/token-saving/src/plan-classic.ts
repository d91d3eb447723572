import { callOf } from "./calls/call-of.js";
import { cutMiddle } from "./compress-tool-output.js";
import { mayEdit, type Settings } from "./options.js";
import type { SavingEdit, SavingInput } from "./saving-input.js";

/** The head-and-tail rule: cuts each long result that is not among the newest. */
export function planClassic({ messages, shortened }: SavingInput, settings: Settings): SavingEdit[] {
  const edits: SavingEdit[] = [];
  let newer = 0;
  for (let index = messages.length - 1; index >= 0; index--) {
    const message = messages[index];
    if (message?.role !== "tool" || newer++ < settings.keepRecent || shortened.has(index)) continue;
    const text = cutMiddle(message.text, settings.classic);
    if (text !== message.text && mayEdit(message, callOf(messages, index), settings))
      edits.push({ index, text, kind: "result" });
  }
  return edits.reverse();
}
