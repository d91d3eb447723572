import { isErrorLine } from "@rb/text";
import type { Kind, Rank } from "../kind.js";
import { type Row, unusualRows } from "../unusual-rows.js";

const FIELD = /"([^"\\]{1,40})":("[^"\\]{0,80}"|[\w.+-]{1,40})/g;
const FAILS =
  /"(?:errors?|exception)":(?:"[^"]|\{"|\[[^\]])|"(?:status|state|result)":"(?:fail|err)|"(?:ok|success)":false/i;

/** The fields of a record, nested ones too. */
export const fieldsOf = (line: string): Row =>
  Array.from(line.slice(0, 4000).matchAll(FIELD), ([, name = "", value = ""]) => [name, value]);

/** A JSON document. It is shown with one record on each line, so that a record stays whole or goes whole. */
export const json: Kind = {
  matches: ([first = ""]) => /^\s*[[{]/.test(first),
  view: "json",
  lineChars: 16_000,
  judge(lines) {
    const isRecord = lines.map((line) => /^[[{].*[\]}],?$/s.test(line));
    const unusual = unusualRows(lines.map((line, index) => (isRecord[index] ? fieldsOf(line) : [])));
    const ranks = lines.map((line, index): Rank => {
      if (/[[{]$|^[\]}]/.test(line)) return "essential";
      if (FAILS.test(line) || isErrorLine(line)) return "failing";
      if (unusual.has(index)) return "unusual";
      return isRecord[index] ? "ordinary" : "outline";
    });
    return {
      ranks,
      describe: (from, to) => (isRecord.slice(from, to).every(Boolean) ? `${to - from} records` : undefined),
    };
  },
};
