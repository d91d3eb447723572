import { preview } from "@rb/text";

const MAX_CHARS = 600;
const MIN_CHARS = 30;
/** A sentence that only announces the call that follows it. */
const ANNOUNCES =
  /^(?:(?:now|next|first|then|finally|so|ok(?:ay)?|good|great|perfect)\W{1,3}){0,3}(?:$|let(?:['’]s| me| us)\b|I(?:['’]ll| will| need to|['’]m (?:now |also |going to )?\w+ing| am \w+ing)\b)|^now\b.*:$/i;
/** A colon inside a line ends nothing: what follows "Let me test an idea:" is no finding without those words. */
const SENTENCE_END = /(?<=[.!?])(?<!\b(?:e\.g|i\.e|vs)\.)\s+|(?<=:)[ \t]*\n\s*/;

const onlyAnnounces = (sentence: string): boolean => ANNOUNCES.test(sentence.trim()) && !/: \S/.test(sentence);

/** What the agent said that it had found or decided, on one line. */
export function findingsIn(text: string): string | undefined {
  const sentences = text.slice(0, MAX_CHARS * 8).split(SENTENCE_END);
  const found = preview(sentences.filter((sentence) => !onlyAnnounces(sentence)).join(" "), MAX_CHARS);
  return found.length < MIN_CHARS ? undefined : found;
}
