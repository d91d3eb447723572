import { MAX_CONTAINERS, MAX_NESTING } from "./limits.js";
import { LimitError } from "./transcript-error.js";

export type ParsedJson =
  | { readonly status: "whole"; readonly value: unknown }
  /** The text stops early. `value` has the list items that were complete, and is undefined if none was. */
  | { readonly status: "cut"; readonly value: unknown; readonly inString: boolean }
  | { readonly status: "invalid"; readonly offset: number | undefined; readonly cause: string };

/** Every format keeps its messages in a list that is the document itself, or one of its fields. */
const LIST_DEPTH = 2;

/** Parses JSON that may have been cut off. Throws only past a limit. */
export function parseJson(text: string): ParsedJson {
  const { unclosed, lastItemEnd, closers } = outline(text);
  try {
    return { status: "whole", value: JSON.parse(text) };
  } catch (error) {
    const { message } = error as SyntaxError;
    const position = /at position (\d+)/.exec(message)?.[1];
    const offset = position === undefined ? undefined : Number(position);
    const ranOut = offset === undefined ? message.includes("end of JSON") : offset >= text.trimEnd().length;
    if (!unclosed || !ranOut) return { status: "invalid", offset, cause: message };
    const value: unknown = closers ? JSON.parse(text.slice(0, lastItemEnd) + closers) : undefined;
    return { status: "cut", value, inString: message.includes("Unterminated string") };
  }
}

/** Follows the brackets, to refuse deep nesting before it is built and to find where a cut text can be closed. */
function outline(text: string) {
  const open: string[] = [];
  const structure = /["[\]{}]/g;
  let lastItemEnd = 0;
  let closers = "";
  let containers = 0;
  while (structure.test(text)) {
    const mark = text[structure.lastIndex - 1];
    if (mark === '"') structure.lastIndex = stringEnd(text, structure.lastIndex);
    else if (mark === "[" || mark === "{") {
      if (++containers > MAX_CONTAINERS) {
        throw new LimitError(`over the limit of ${MAX_CONTAINERS} lists and objects in one line or JSON document`);
      }
      if (open.push(mark === "[" ? "]" : "}") > MAX_NESTING) {
        throw new LimitError(`nested deeper than the limit of ${MAX_NESTING} levels`);
      }
    } else {
      if (!open.pop()) break;
      if (open.length <= LIST_DEPTH && open.indexOf("]") === open.length - 1) {
        lastItemEnd = structure.lastIndex;
        closers = open.toReversed().join("");
      }
    }
  }
  return { unclosed: open.length > 0, lastItemEnd, closers };
}

function stringEnd(text: string, from: number): number {
  for (let quote = text.indexOf('"', from); quote >= 0; quote = text.indexOf('"', quote + 1)) {
    let backslashes = 0;
    while (text[quote - 1 - backslashes] === "\\") backslashes++;
    if (backslashes % 2 === 0) return quote + 1;
  }
  return text.length;
}
