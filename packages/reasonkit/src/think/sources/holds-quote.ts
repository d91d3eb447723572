import { plainText } from "./plain-text.js";

/** A word or two can be found in any source. In UTF-8 bytes, so that a short Chinese sentence is enough. */
const MIN_QUOTE_BYTES = 12;

const unwrapped = (text: string): string => plainText(text).replace(/^['. ]{1,8}|['.。 ]{1,8}$/g, "");

/** Whether `quote` stands in `source`, in one piece and in whole words: "cost 10" is not in "cost 100". */
export function holdsQuote(source: string, quote: string): boolean {
  const wanted = unwrapped(quote);
  const text = plainText(source);
  if (Buffer.byteLength(wanted) < MIN_QUOTE_BYTES) return wanted !== "" && wanted === unwrapped(source);
  const splitsWord = (at: number) =>
    /^(?:[\p{sc=Latin}\p{sc=Cyrillic}\d]{2}|[\p{sc=Latin}]'t|\d[.,]\d)/u.test(text.slice(Math.max(0, at - 1), at + 2));
  for (let at = text.indexOf(wanted); at >= 0; at = text.indexOf(wanted, at + wanted.length)) {
    if ((at === 0 || !splitsWord(at)) && !splitsWord(at + wanted.length)) return true;
  }
  return false;
}
