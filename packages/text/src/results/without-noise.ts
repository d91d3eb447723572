/** What differs between two runs of the same thing, and starts a word: times, durations, ids and addresses. */
const NOISY_WORDS = [
  String.raw`\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d)?(?:[.,]\d+)?Z?`,
  String.raw`\d\d?:\d\d:\d\d(?:[.,]\d+)?`,
  // Time that is left is a measure of progress.
  String.raw`\d(?<!(?:eta|left|remaining)\W{1,3}\d)\d{0,8}(?:\.\d{1,9})? ?(?:[mµn]?s|secs?|seconds?)\b(?! left| remaining)`,
  String.raw`0x[\da-f]{6,16}\b`,
  String.raw`[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b`,
  String.raw`(?:(?:request|trace|chunk|correlation|span)[ _-]?id|pid|seed)["']?[:= ]{1,3}["']?[\w-]+`,
  String.raw`req_\w{6,}`,
  String.raw`(?:localhost|127\.0\.0\.1):\d{5}\b`,
];
/** Those, colours and temporary names. */
const NOISE = new RegExp(String.raw`\b(?:${NOISY_WORDS.join("|")})|\x1b\[[\d;]*m|/tmp/(?:tmp|pytest-)[\w.-]+`, "gi");

/** `text` without the parts that change by themselves, so that two results can be compared. */
export const withoutNoise = (text: string): string => text.replace(NOISE, "");
