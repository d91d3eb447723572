import type { History } from "../history/history.js";
import type { Result } from "../history/result.js";
import { P } from "../p.js";
import { handleOf } from "../restore/handle-of.js";
import { selectLines } from "../select/select-lines.js";
import { findRepeats } from "./find-repeats.js";
import { keepRemarks } from "./keep-remarks.js";
import { footer, type Treatment } from "./markers.js";
import { render } from "./render.js";
import { shrinkJson } from "./shrink-json.js";

/** `body` with its footer, or the original where that would be no shorter. */
export function finish({ message, output }: Result, body: string, treatment: Treatment, canRestore: boolean): string {
  if (body.length >= message.text.length) return message.text;
  const text = body.toWellFormed() + footer(treatment, handleOf(message), output.total, canRestore);
  return text.length < message.text.length ? text : message.text;
}

/** The text to send for a result that the model has not seen yet. */
export function shortenNew(result: Result, history: History, canRestore: boolean): string {
  const { output, message } = result;
  if (message.text.length < P.minNew || (!canRestore && asksAgain(result, history))) return message.text;
  const json = output.kind === "text" || output.kind === "log" ? shrinkJson(message.text, P.text) : undefined;
  const text = finish(result, json ?? renderNew(result, history), json ? "Compacted" : "Shortened", canRestore);
  return text.length <= message.text.length * P.gain - P.gainAbs ? text : message.text;
}

function renderNew(result: Result, history: History): string {
  const { output } = result;
  const repeats = findRepeats(result, history.copies);
  const isFree = (index: number): boolean => repeats[index] !== undefined;
  const kept = selectLines({ output, interests: history.interests, age: 0, isFree, isTight: false });
  keepRemarks(output, kept, history, P.fnov / 100, P.fnovB);
  return render(result, { kept, repeats, isOld: false }, history);
}

/** Without `read_output`, repeating a call at once is the agent's only way to see what was cut. */
function asksAgain({ message, turn }: Result, { results }: History): boolean {
  const same = results.filter((other) => other.turn < turn && other.message.text === message.text);
  return same.some((other) => other.turn >= turn - 2) && same.every(({ treatment }) => treatment);
}

/** The text for an old result of which only the `kept` lines are still wanted. `pinned` lines must stand in full. */
export function outline(
  result: Result,
  kept: Uint8Array,
  pinned: ReadonlySet<number>,
  history: History,
  canRestore: boolean,
): string {
  const { output, message } = result;
  const json =
    pinned.size === 0 && (output.kind === "text" || output.kind === "log")
      ? shrinkJson(message.text, output.kind === "text" ? P.oldText : 1000)
      : undefined;
  if (json) return finish(result, json, "Compacted", canRestore);
  const repeats = findRepeats(result, history.copies);
  for (const index of pinned) [kept[index], repeats[index]] = [1, undefined];
  keepRemarks(output, kept, history, P.nov / 100, P.novB);
  return finish(result, render(result, { kept, repeats, isOld: true }, history), "Outlined", canRestore);
}
