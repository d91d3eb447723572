import { type Source, scan } from "./host.js";

const OCTET = /(?:25[0-5]|2[0-4]\d|1?\d?\d)/.source;
const AMOUNT = /\d+(?:,\d{3})*(?:\.\d+)?/.source;
const MONTH = /(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}\.?/.source;
const CURRENCY = "(?:USD|EUR|GBP|JPY|CHF|CAD|AUD)";

/** Each starts at a boundary, so that a long run of letters or digits is read once. */
const PATTERNS = {
  money: String.raw`[$€£¥] ?${AMOUNT}|\b${CURRENCY} ?${AMOUNT}|(?<![\d.,])${AMOUNT} ?(?:€|${CURRENCY}\b)`,
  percentages: /(?<![\d.])-?\d+(?:\.\d+)? ?%/.source,
  dates: String.raw`\b(?:\d{4}-\d\d-\d\d(?!\d)|\d\d?[/.]\d\d?[/.]\d{4}\b|${MONTH} \d\d?,? \d{4}\b|\d\d? ${MONTH} \d{4}\b)`,
  times: /(?<![\d:])(?:[01]?\d|2[0-3]):[0-5]\d(?::[0-5]\d)?(?: ?[AaPp][Mm]\b)?/.source,
  timestamps: /\b\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:[.,]\d+)?)?(?:Z|[+-]\d\d:?\d\d)?/.source,
  emails: /(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+/.source,
  urls: /\bhttps?:\/\/[^\s<>"']*[^\s<>"'.,;:!?)\]]/.source,
  ips: String.raw`(?<![\w.])${OCTET}(?:\.${OCTET}){3}(?!\.?\d)`,
  uuids: /\b[\da-fA-F]{8}(?:-[\da-fA-F]{4}){3}-[\da-fA-F]{12}\b/.source,
  hex: /\b0x[\da-fA-F]+\b/.source,
  paths: /(?<![\w/:.~-])(?:~|[\w.-]+)?(?:\/[\w.-]*[\w-])+|\b[A-Z]:(?:\\[\w.-]*[\w-])+/.source,
  versions: /(?<![\w.])v?\d+\.\d+\.\d+(?!\.?\d)(?:-[\w.]*\w)?/.source,
  env_vars: /\b[A-Z][A-Z\d]*(?:_[A-Z\d]+)+\b/.source,
  functions: /\b(?<=\b(?:def|function\*?|func|fn) )\w+|\b(?<=\bconst )\w+(?= = (?:async )?(?:\([^()\n]*\)|\w+) =>)/
    .source,
  classes: /\b(?<=\b(?:class|struct|interface|enum|trait) )[A-Z]\w*/.source,
  imports: /^(?:import .+|from \S+ import .+|use \S.*;|#include .+)|\brequire\(["'][^"'\n]+["']\)/.source,
  todos: /\b(?:TODO|FIXME|HACK|XXX)\b.*/.source,
  log_levels: /\b(?:TRACE|DEBUG|INFO|WARN(?:ING)?|ERROR|FATAL|CRITICAL)\b/.source,
  exceptions: /\b(?:[A-Z]\w*)?(?:Error|Exception)\b(?:: .*)?/.source,
};

const NUMBER = String.raw`(?<![\w.])-?${AMOUNT}(?:[eE][+-]?\d+)?`;

export const extractors = {
  ...Object.fromEntries(
    Object.entries(PATTERNS).map(([name, pattern]) => [
      `extract_${name}`,
      (text?: Source) => scan("matches", text, pattern, "", 0),
    ]),
  ),
  extract_numbers: (text?: Source): number[] =>
    scan("matches", text, NUMBER, "", 0).map((number) => Number(number.replaceAll(",", ""))),
  extract_json_objects: (text?: Source): unknown[] =>
    scan("jsonSpans", text).flatMap((span) => {
      try {
        return [JSON.parse(span)];
      } catch {
        return [];
      }
    }),
};
