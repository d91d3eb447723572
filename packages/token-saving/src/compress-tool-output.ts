import { head, tail } from "@rb/text";
import { parseOptions } from "@rb/types/internal";
import { z } from "zod";

export interface CompressOptions {
  /** Text up to this length stays whole. Default 1800. */
  thresholdChars?: number;
  /** Default 900. */
  headChars?: number;
  /** Default 700. */
  tailChars?: number;
}

const chars = z.number().int().nonnegative();
const schema = z.strictObject({
  thresholdChars: chars.default(1800),
  headChars: chars.default(900),
  tailChars: chars.default(700),
});

/** Keeps the start and the end of a long text, and says how much stood between. The text never grows. */
export function compressToolOutput(text: string, options: CompressOptions = {}): string {
  return cutMiddle(text, classicRule(options));
}

export const classicRule = (options: CompressOptions): Required<CompressOptions> => parseOptions(schema, options);

export function cutMiddle(text: string, { thresholdChars, headChars, tailChars }: Required<CompressOptions>): string {
  if (text.length <= Math.max(thresholdChars, headChars + tailChars)) return text;
  const [start, end] = [head(text, headChars), tail(text, tailChars)];
  const short = `${start}\n\n[... ${text.length - start.length - end.length} chars truncated ...]\n\n${end}`;
  return short.length < text.length ? short : text;
}
