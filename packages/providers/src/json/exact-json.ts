import { RbError } from "@rb/types";

/** What JavaScript forgets of an object or list: the order of keys such as "2", and the digits of numbers such as 1.0. */
interface Spelling {
  keys?: readonly string[];
  numbers?: Map<string, string>;
}

/** A symbol, so that a spread copy keeps the spelling and `JSON.stringify` does not see it. */
const SPELLING = Symbol("spelling");
type Container = Record<string, unknown> & { [SPELLING]?: Spelling };

const MAX_DEPTH = 1000;
const NUMBER = /[-+.\deE]+/y;
const isContainer = (value: unknown): value is Container => typeof value === "object" && value !== null;

interface Open {
  /** Not a container under a repeated key, whose last value alone was kept. */
  readonly value: unknown;
  /** Absent in a list. */
  readonly keys?: string[];
  key: string | undefined;
}

/** `JSON.parse`, for a body that `stringifyJson` will write again. Throws past 1,000 levels of nesting. */
export function parseJson(text: string): unknown {
  const root: unknown = JSON.parse(text);
  const outer: Open[] = [];
  let open: Open = { value: [root], key: "0" };
  for (let at = 0; at < text.length; at++) {
    const char = text[at] as string;
    if (char === '"') {
      const end = closingQuote(text, at);
      if (open.key === undefined) {
        const key = text.slice(at + 1, end);
        open.key = key.includes("\\") ? (JSON.parse(`"${key}"`) as string) : key;
        open.keys?.push(open.key);
      }
      at = end;
    } else if (char === "{" || char === "[") {
      if (outer.push(open) > MAX_DEPTH) throw new RbError(`The JSON is nested more than ${MAX_DEPTH} levels deep.`);
      const { value: parent, key = "" } = open;
      const value = isContainer(parent) && Object.hasOwn(parent, key) ? parent[key] : undefined;
      open = char === "{" ? { value, keys: [], key: undefined } : { value, key: "0" };
    } else if (char === "}" || char === "]") {
      if (open.keys?.some(startsWithDigit)) spellingOf(open.value).keys = open.keys;
      open = outer.pop() as Open;
    } else if (char === ",") open.key = open.keys ? undefined : String(Number(open.key) + 1);
    else if (char === "-" || startsWithDigit(char)) {
      NUMBER.lastIndex = at;
      const digits = NUMBER.exec(text)?.[0] ?? char;
      if (String(Number(digits)) !== digits) {
        const spelling = spellingOf(open.value);
        spelling.numbers ??= new Map();
        spelling.numbers.set(open.key ?? "", digits);
      }
      at += digits.length - 1;
    }
  }
  return root;
}

/** `JSON.stringify`, with every number and key order as `parseJson` read it, in spread copies too. */
export function stringifyJson(root: unknown): string {
  const spelled = new Set<unknown>();
  findSpelled(root, spelled);
  const write = (value: unknown): string => {
    if (!isContainer(value) || !spelled.has(value)) return JSON.stringify(value) ?? "null";
    const { keys = [], numbers } = value[SPELLING] ?? {};
    const member = (key: string): string => {
      const digits = numbers?.get(key);
      return digits !== undefined && Number(digits) === value[key] ? digits : write(value[key]);
    };
    if (Array.isArray(value)) return `[${value.map((_, index) => member(String(index))).join(",")}]`;
    const present = [...new Set([...keys, ...Object.keys(value)])].filter(
      (key) => Object.hasOwn(value, key) && value[key] !== undefined,
    );
    return `{${present.map((key) => `${JSON.stringify(key)}:${member(key)}`).join(",")}}`;
  };
  return write(root);
}

/** Collects the containers that have a spelling or hold one. `JSON.stringify` writes the rest, which is much quicker. */
function findSpelled(value: unknown, spelled: Set<unknown>): boolean {
  if (!isContainer(value)) return false;
  let holdsOne = SPELLING in value;
  for (const member of Object.values(value)) holdsOne = findSpelled(member, spelled) || holdsOne;
  if (holdsOne) spelled.add(value);
  return holdsOne;
}

const startsWithDigit = (text: string): boolean => text >= "0" && text < ":";

function spellingOf(value: unknown): Spelling {
  if (!isContainer(value)) return {};
  value[SPELLING] ??= {};
  return value[SPELLING];
}

function closingQuote(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); ; end = text.indexOf('"', end + 1)) {
    let backslashes = 0;
    while (text[end - 1 - backslashes] === "\\") backslashes++;
    if (backslashes % 2 === 0) return end;
  }
}
