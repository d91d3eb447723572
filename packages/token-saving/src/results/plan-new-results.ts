import { actionOf } from "../calls/action-of.js";
import { callOf } from "../calls/call-of.js";
import { mayEdit, type Settings } from "../options.js";
import { restoreOf } from "../restore/footer.js";
import type { SavingEdit, SavingInput } from "../saving-input.js";
import { askCompressor } from "./ask-compressor.js";
import { shortenResult } from "./shorten-result.js";

/** How many messages back a call counts as one that was just made. */
const JUST_NOW = 30;

/** The edits for the results that the model has not seen yet. */
export async function planNewResults(
  input: SavingInput,
  settings: Settings,
  onError: (error: unknown) => void,
): Promise<SavingEdit[]> {
  const { messages, sent, shortened, declaredTools } = input;
  const { compressor, maxResultChars } = settings;
  const restore = restoreOf(input);
  const edits = messages.slice(sent).map(async (result, offset): Promise<SavingEdit[]> => {
    const index = sent + offset;
    if (result.role !== "tool" || shortened.has(index)) return [];
    const call = callOf(messages, index);
    if (!mayEdit(result, call, settings)) return [];
    const own = compressor && (await askCompressor(compressor, result, call, restore).catch(onError));
    if (own === undefined && !restore && asksAgain(input, index)) return [];
    const text = own ?? shortenResult(messages, index, { maxResultChars, restore, declaredTools });
    return text === result.text ? [] : [{ index, text, kind: "result" }];
  });
  return (await Promise.all(edits)).flat();
}

/** Without `read_output`, making a call again is the agent's only way to see what was cut from its result. */
function asksAgain({ messages, shortened, declaredTools }: SavingInput, index: number): boolean {
  const keyOf = (at: number): string => {
    const call = callOf(messages, at);
    return JSON.stringify([call?.name, call?.input]);
  };
  for (let at = index - 1; at >= Math.max(0, index - JUST_NOW); at--) {
    if (shortened.has(at) && keyOf(at) === keyOf(index)) return true;
    // After a change, the same command asks for news.
    if (actionOf(callOf(messages, at), declaredTools).kind === "edit") return false;
  }
  return false;
}
