import { isVariableName, secrecyOf, VARIANT } from "./secret-names.js";
import { isStandIn, looksRandom } from "./secret-values.js";
import { matchesOf, type Span } from "./span.js";

const QUOTE = String.raw`\\{0,3}["']`;
const GAP = String.raw`(?:[ \t]|\\t){0,80}`;
/** Between two lines of a listing: its line numbers, and a diff's marks. */
const LINE_BREAK = String.raw`(?:[\s\d,+|:→-]|\\[nrt]){1,80}`;

/** What stands between a name and its value. */
const LINKS = {
  /** `name: DB_PASSWORD` with its `value`, in YAML, JSON, XML or HCL. */
  pair: String.raw`(?:${QUOTE})?${LINE_BREAK}(?:${QUOTE})?(?:parameter)?value(?:${QUOTE})?${GAP}[:=]${GAP}|</name>\s{0,80}<value>`,
  block: String.raw`: [|>]-?(?:\r?\n|\\n) {1,80}`,
  /** Only a string counts after these, as in `password: str = "x"` and `getenv("PASSWORD", "x")`. */
  literal: String.raw`(?:(?:: ?[\w&?]{1,20}| string) ?=|\]? ?(?:[!=]==?|\|\||\?\?)|(?<=(?:define|env|environ\.get|setProperty|put|set|config)\(${QUOTE}[\w.-]{1,80})${QUOTE},|(?<=(?:set|with)_?password)\() ?(?=${QUOTE})`,
  sign: String.raw`(?:${QUOTE})?\]?${GAP}(?::{1,3}=|=>|[?.+]=|:-|=(?!=)|:(?!:))${GAP}`,
  element: String.raw`>(?=[^<>]{1,500}</)\s{0,80}`,
  column: String.raw`${GAP}[|│]${GAP}|(?:[ \t]{2}|\t|\\t)${GAP}`,
  space: " (?:is:? )?",
};
const LINK_NAMES = Object.keys(LINKS) as (keyof typeof LINKS)[];

const NAME_AND_LINK = new RegExp(
  String.raw`((?:pass(?:w(?:or)?d|phrase|code)?|pwd?|secret|token|key(?:-data)?|cred(?:ential)?s?|auth(?:orization)?|salt|_p(?:at|in)|sess(?:ion)?id|\.sid)(?:[_-]?(?:${VARIANT}|\d{1,2}))?)(?:${Object.values(
    LINKS,
  )
    .map((link) => `(${link})`)
    .join("|")})`,
  "gi",
);
const NAME_START = /(?:\\[nrt])?([\w.-]*)$/;
const STRING =
  /[bru@]?(?:(\\{1,3}["'])((?:(?!\1)[^\n]){1,4000}?)(?=\1)|(["'`])((?:(?!\3)[^\\\n]|\\.){1,4000})(?=\3|$))/y;
const BARE = /(?:[^\s"'`\\<]|<(?!\/))+/y;
/** Where a bare value ends in an address, a connection string or a line of code. */
const BARE_END = /[&;,](?=[\w .-]{1,40}=)|[&;,.:)}\]]+$/;
/** A longer value is judged by its start. */
const JUDGED_CHARS = 200;

interface Assignment {
  readonly name: string;
  readonly link: keyof typeof LINKS;
  readonly sign: string;
  readonly value: string;
  readonly isString: boolean;
  /** The rest of the line, on each side. */
  readonly before: string;
  readonly after: string;
}

const NAMES_A_SECRET = /pass(?:w|$|_)|pwd|secret|token|key|cred/i;
const lettersOf = (text: string): string => text.toLowerCase().replace(/[^a-z\d]/g, "");

/** A call, an index, a member, or a name that only passes a secret on. */
function isCode({ name, link, sign, value }: Assignment): boolean {
  if (link === "element" || (sign === "=" && isVariableName(name))) return /^[\w.]+[([]|^[({]/.test(value);
  if (/^[&*!@]?[a-z_$][\w.$?:>-]*[([<]|^[({]|^[a-z_$][\w$]*(?:(?:\??\.|->|::)[a-z_$][a-z_$]*\d?)+!?$/i.test(value))
    return true;
  if (!/^[&*:]?[a-z_$]+\d?$/i.test(value) || !NAMES_A_SECRET.test(value)) return false;
  // Many passwords hold such a word too, as `mysecretpassword` does. They are seldom written as names are.
  if (/^[&*:$]|^[A-Z_]+$/.test(value)) return true;
  return link === "sign" && !isVariableName(name) && (/_|[a-z][A-Z]/.test(value) || name.endsWith(value));
}

/** A form's label or message, or a constant that only spells out its own name. */
const isLabel = ({ name, sign, value }: Assignment): boolean =>
  (NAMES_A_SECRET.test(value) && /^[A-Z][a-z]* [a-z .:!?']*$/.test(value)) ||
  (sign !== "=" && !/[!@#]/.test(value) && lettersOf(value) === lettersOf(name));

/** A plain word may be a variable or prose, so it counts only where settings are written. */
function isSetting({ name, link, sign, before, after }: Assignment): boolean {
  if (link === "pair" || link === "element" || link === "block") return true;
  // In `-pmypassword shop`, the flag holds the password itself.
  if (link === "space") return /^-(?!p(?!ass|wd))|^requirepass$/.test(name) || /\b(?:ENV|login \S+) $/.test(before);
  if (sign === "=") return isVariableName(name) || !/^ ?[,)]/.test(after);
  const isAlone = /^[\s\d+|│→-]*(?:export )?$/.test(before) && /^\s*(?:[#|│].*)?$/.test(after);
  const isUnindented = before === "" && !/^(?:self|this)\./.test(name);
  return isAlone && (isVariableName(name) || (link === "sign" && (sign.includes(":") || isUnindented)));
}

function holdsSecret(found: Assignment): boolean {
  const { name, link, sign, value, isString, before } = found;
  const secrecy = secrecyOf(name);
  if (!secrecy || isStandIn(value) || (!isString && isCode(found))) return false;
  const isSure = secrecy === "sure" || (secrecy === "variable" && (sign === "=" || link === "pair"));
  if (!isSure) {
    // A test runner's verdict, the verb, or a count.
    if (/^pass$/i.test(name) && sign !== "=" && (!isString || link === "space")) return false;
    if (/^\d{1,15}$/.test(value) && !(isString && /token$/i.test(name))) return false;
    if (/key$/i.test(name))
      return link !== "space" && looksRandom(value, /^key$/i.test(name) ? 20 : 12) && !/[/:.]/.test(value.slice(0, 12));
    const isWordy = isString && link === "sign" && /^pass$/.test(name) && !/\s/.test(value);
    const isLong = isString && /token$/i.test(name) && /^\S{6,}$/.test(value) && !/[a-z] $/i.test(before);
    return looksRandom(value) || isWordy || isLong;
  }
  if (isString) return !isLabel(found) && (link !== "space" || !/\s/.test(value));
  if (link === "space" && /^(?:-|(?:option|flag|argument|is|to|and|or|the|for)$)/.test(value)) return false;
  if (/^[a-z_-]+$|^\d{1,3}$/i.test(value)) return isSetting(found);
  return link === "sign" || looksRandom(value) || isSetting(found);
}

function valueAt(text: string, index: number): { start: number; value: string; isString: boolean } {
  STRING.lastIndex = index;
  const string = STRING.exec(text);
  const inQuotes = string?.[2] ?? string?.[4];
  if (inQuotes) return { start: STRING.lastIndex - inQuotes.length, value: inQuotes, isString: true };
  BARE.lastIndex = 0;
  const bare = BARE.exec(text.slice(index, index + JUDGED_CHARS))?.[0] ?? "";
  return { start: index, value: bare.slice(0, BARE_END.exec(bare)?.index), isString: false };
}

/** Values that their names give away, however the two are written. */
export function namedValues(text: string): Span[] {
  const spans: Span[] = [];
  for (const match of matchesOf(text, NAME_AND_LINK)) {
    const { 0: whole, 1: ending = "", index } = match;
    if (index < (spans.at(-1)?.[1] ?? 0)) continue;
    const lead =
      text
        .slice(Math.max(0, index - 80), index)
        .split(/\n|\\n/)
        .at(-1) ?? "";
    const name = (NAME_START.exec(lead)?.[1] ?? "") + ending;
    if (!secrecyOf(name)) continue;
    const { start, value, isString } = valueAt(text, index + whole.length);
    const end = start + value.length;
    const found: Assignment = {
      name,
      link: LINK_NAMES.find((_, position) => match[position + 2] !== undefined) ?? "sign",
      sign: whole.slice(ending.length),
      value,
      isString,
      before: lead.slice(0, lead.length + ending.length - name.length),
      after: text.slice(end, end + 80).split(/\r?\n|\\[rn]/)[0] ?? "",
    };
    if (!holdsSecret(found)) continue;
    BARE.lastIndex = end;
    spans.push([start, !isString && value.length === JUDGED_CHARS && BARE.test(text) ? BARE.lastIndex : end]);
  }
  return spans;
}
