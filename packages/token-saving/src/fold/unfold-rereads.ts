import { isDeepStrictEqual } from "node:util";
import { anyHarness } from "@rb/text/internal";
import { actionOf } from "../calls/action-of.js";
import { callOf } from "../calls/call-of.js";
import type { SavingEdit, SavingInput } from "../saving-input.js";

const saysUnchanged = anyHarness("unchangedFile");

/**
 * Claude Code answers a second read of an unchanged file by pointing at the first. If a fold has put that one away,
 * the new result gets its text. `foldedNow` has what this call's fold leaves out.
 */
export function unfoldRereads(input: SavingInput, foldedNow: ReadonlySet<number>): SavingEdit[] {
  const { messages, sent, shortened, leftOut, declaredTools } = input;
  if (!leftOut?.size && foldedNow.size === 0) return [];
  return messages.slice(sent).flatMap((stub, offset): SavingEdit[] => {
    const index = sent + offset;
    if (stub.role !== "tool" || stub.locked || shortened.has(index) || !saysUnchanged(stub.text)) return [];
    const call = callOf(messages, index);
    const { paths } = actionOf(call, declaredTools);
    const isGone = (at: number): boolean => foldedNow.has(at) || (leftOut?.has(at) ?? false);
    const read = messages.findLastIndex((result, at) => {
      if (at >= sent || result.role !== "tool" || result.isError) return false;
      // An earlier stub counts only while it is in view with the text that it was given.
      if (saysUnchanged(result.text) && (isGone(at) || !shortened.has(at))) return false;
      const earlier = callOf(messages, at);
      return earlier?.name === call?.name && isDeepStrictEqual(actionOf(earlier, declaredTools).paths, paths);
    });
    const text = messages[read]?.text;
    return text && paths.length > 0 && isGone(read) ? [{ index, text, kind: "fold" }] : [];
  });
}
