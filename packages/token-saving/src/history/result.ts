import type { ToolCall, ToolMessage } from "@rb/types";
import { type Output, parseOutput } from "../output/parse-output.js";
import { parseGap, type Treatment, treatmentOf } from "../shorten/markers.js";
import { NARROWEST } from "../shorten/show-lines.js";

/** What has become of a line. */
export const CUT = 0;
export const SHOWN = 1;
/** A marker says that it can be read further up. */
const BORROWED = 2;

/** A marker's promise that `length` lines from index `start` can be read in a message of turn `turn`. */
export interface Claim {
  readonly start: number;
  readonly length: number;
  readonly turn: number;
}

const parsed = new WeakMap<ToolMessage, Output>();

/** One tool result in a history, with the text that stands for it in the request. */
export class Result {
  readonly output: Output;
  text: string;
  treatment: Treatment | undefined;
  /** `CUT`, `SHOWN` or `BORROWED`, for each line. */
  fates: Uint8Array;
  claims: Claim[] = [];
  /** The keys of its long words, while the history counts on them. */
  words: number[] | undefined;

  constructor(
    readonly message: ToolMessage,
    readonly call: ToolCall | undefined,
    /** Its position among the messages. */
    readonly index: number,
    /** How many replies precede it. */
    readonly turn: number,
  ) {
    this.output = parsed.get(message) ?? parseOutput(message.text, call);
    parsed.set(message, this.output);
    this.text = message.text;
    this.fates = new Uint8Array(this.output.lines.length).fill(SHOWN);
  }

  /** Takes on new text, and works out from it alone which lines the model can see. */
  show(text: string): void {
    const { lines } = this.output;
    const isWhole = text === this.message.text;
    this.text = text;
    this.treatment = isWhole ? undefined : treatmentOf(text);
    this.fates = new Uint8Array(lines.length).fill(isWhole ? SHOWN : CUT);
    this.claims = [];
    if (isWhole) return;
    const shown = text.split("\n");
    const present = new Set(shown);
    const gaps = shown.flatMap((line) => parseGap(line) ?? []);
    const isByLine = this.treatment === "Shortened" || this.treatment === "Tidied" || this.treatment === "Outlined";
    let next = 0;
    lines.forEach((line, index) => {
      while (line.at > (gaps[next]?.to ?? Infinity)) next++;
      const gap = gaps[next];
      if (!gap || line.at < gap.from) {
        if (isByLine && (line.text.length <= NARROWEST || present.has(line.text))) this.fates[index] = SHOWN;
      } else if (gap.turnsBack !== undefined) {
        this.fates[index] = BORROWED;
        if (line.at === gap.from)
          this.claims.push({ start: index, length: gap.to - gap.from + 1, turn: this.turn - gap.turnsBack });
      }
    });
  }
}
