import type { History } from "../history/history.js";
import type { Result } from "../history/result.js";
import { handleOf } from "../restore/handle-of.js";
import { budgetOf } from "../select/budgets.js";
import { selectLines } from "../select/select-lines.js";
import { findRepeats } from "./find-repeats.js";
import { keepRemarks } from "./keep-remarks.js";
import { footer, hasMarker, type Treatment } from "./markers.js";
import { render } from "./render.js";
import { shrinkJson } from "./shrink-json.js";

/** Below this, a result is never worth a marker. */
export const MIN_CHARS = 300;

/** What holds for every result of one request. */
export interface Setting {
  readonly history: History;
  readonly canRestore: boolean;
  /** Cut less from new source code. */
  readonly isGentle: boolean;
}

/** `body` with its footer, or the original where that would be no shorter. */
export function finish({ message }: Result, body: string, treatment: Treatment, { canRestore }: Setting): string {
  if (body.length >= message.text.length) return message.text;
  const text = body.toWellFormed() + footer(treatment, handleOf(message), canRestore);
  return text.length < message.text.length ? text : message.text;
}

/** The text to send for a result that the model has not seen yet. */
export function shortenNew(result: Result, setting: Setting): string {
  const original = result.message.text;
  if (original.length < MIN_CHARS || (!setting.canRestore && asksAgain(result, setting.history))) return original;
  const text = compact(result, budgetOf("text", false), setting) ?? selectNew(result, setting);
  return text.length <= original.length * 0.97 - 40 ? text : original;
}

/** The text for an old result of which only the `kept` lines are still wanted. `pinned` lines must stand in full. */
export function outline(result: Result, kept: Uint8Array, pinned: ReadonlySet<number>, setting: Setting): string {
  const json = pinned.size === 0 && compact(result, budgetOf(result.output.kind, true), setting);
  if (json) return json;
  const { history } = setting;
  const repeats = findRepeats(result, history.copies);
  for (const index of pinned) [kept[index], repeats[index]] = [1, undefined];
  keepRemarks(result.output, kept, history);
  return finish(result, render(result, { kept, repeats, isOld: true }, history), "Outlined", setting);
}

function compact(result: Result, budget: number, setting: Setting): string | undefined {
  const { kind } = result.output;
  const json = kind === "text" || kind === "log" ? shrinkJson(result.message.text, budget) : undefined;
  return json && finish(result, json, "Compacted", setting);
}

function selectNew(result: Result, setting: Setting): string {
  const { history, isGentle } = setting;
  const { output } = result;
  const repeats = followsFailedEdit(result, history) ? [] : findRepeats(result, history.copies);
  const isFree = (index: number): boolean => repeats[index] !== undefined;
  const kept = selectLines({ output, interests: history.interests, age: 0, isFree, isGentle });
  keepRemarks(output, kept, history);
  const body = render(result, { kept, repeats, isOld: false }, history);
  // An agent that is told of a cut may spend a call on restoring it.
  return finish(result, body, hasMarker(body) ? "Shortened" : "Tidied", setting);
}

/** An agent whose edit did not match reads the file again to copy it exactly, so a pointer will not do. */
function followsFailedEdit({ output, turn }: Result, { results }: History): boolean {
  const last = results.findLast((other) => other.turn < turn);
  if (output.action !== "read" || last?.output.action !== "edit") return false;
  return (
    last.message.isError === true ||
    /not (?:be )?found|no replacement|failed to (?:find|apply)|does not apply/i.test(last.message.text.slice(0, 300))
  );
}

/** Without `read_output`, repeating a call at once is the agent's only way to see what was cut. */
function asksAgain({ message, turn }: Result, { results }: History): boolean {
  const same = results.filter((other) => other.turn < turn && other.message.text === message.text);
  return same.some((other) => other.turn >= turn - 2) && same.every(({ treatment }) => treatment);
}
