/** What differs between two runs of the same thing: times, durations, ids, addresses, temporary names and colours. */
const NOISE = new RegExp(
  [
    String.raw`\x1b\[[\d;]*m`,
    String.raw`\b\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d)?(?:[.,]\d+)?Z?`,
    String.raw`\b\d\d?:\d\d:\d\d(?:[.,]\d+)?`,
    // Time that is left is a measure of progress.
    String.raw`\b\d(?<!(?:eta|left|remaining)\W{1,3}\d)\d{0,8}(?:\.\d{1,9})? ?(?:[mµn]?s|secs?|seconds?)\b(?! left| remaining)`,
    String.raw`\b0x[\da-f]{6,16}\b`,
    String.raw`\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b`,
    String.raw`\b(?:(?:request|trace|chunk|correlation|span)[ _-]?id|pid|seed)["']?[:= ]{1,3}["']?[\w-]+`,
    String.raw`\breq_\w{6,}`,
    String.raw`\b(?:localhost|127\.0\.0\.1):\d{5}\b`,
    String.raw`/tmp/(?:tmp|pytest-)[\w.-]+`,
  ].join("|"),
  "gi",
);

/** `text` without the parts that change by themselves, so that two results can be compared. */
export const withoutNoise = (text: string): string => text.replace(NOISE, "");
