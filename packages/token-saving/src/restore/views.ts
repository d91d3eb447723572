import type { Envelope } from "@rb/text/internal";
import { lineNumberOf } from "../results/source-lines.js";
import { pageText } from "./page-text.js";
import { recordLines } from "./record-lines.js";

/**
 * The forms of a result whose lines a marker can count. The name follows the handle, as in `2bcdb22a-json`. Stored
 * conversations hold such handles, so a form must keep its lines.
 */
export const VIEW_NAMES = ["out", "file", "json", "page"] as const;
export type ViewName = (typeof VIEW_NAMES)[number];

export interface Shown {
  /** Undefined when the lines are those of the result itself. */
  readonly view: ViewName | undefined;
  readonly text: string;
  readonly firstLine: number;
  /** What a marker calls the lines. */
  readonly linesAre: string;
}

/** Undefined when the result has no such form. */
export function showView(view: ViewName, { body }: Envelope): Shown | undefined {
  if (view === "out") return { view, text: body, firstLine: 1, linesAre: "output lines" };
  if (view === "file") {
    const firstLine = firstFileLine(body);
    return firstLine === undefined ? undefined : { view, text: body, firstLine, linesAre: "file lines" };
  }
  const text = view === "json" ? recordLines(body) : pageText(body);
  return text === undefined ? undefined : { view, text, firstLine: 1, linesAre: "lines" };
}

/** A command's own output, counted in the file's line numbers if it shows them. */
export function plainView(envelope: Envelope): Shown {
  const output = showView("file", envelope) ?? (showView("out", envelope) as Shown);
  const isSame = output.view === "out" && !envelope.isJsonString && envelope.opening === "";
  return isSame ? { ...output, view: undefined } : output;
}

const MAX_NUMBERED_CHARS = 2_000_000;

/** The file's number for the text's first line, if the text is one numbered stretch of a file. */
function firstFileLine(text: string): number | undefined {
  const isNumbered = text.slice(0, 2000).split("\n", 4).some(lineNumberOf);
  if (!isNumbered || text.length > MAX_NUMBERED_CHARS) return undefined;
  const lines = text.split("\n");
  const firsts = lines.flatMap((line, index) => {
    const number = lineNumberOf(line);
    return number === undefined ? [] : number - index;
  });
  const [first] = firsts;
  return firsts.length >= lines.length * 0.8 && firsts.every((other) => other === first) ? first : undefined;
}
