import { Parser } from "htmlparser2";

const MAX_PAGE_CHARS = 2_000_000;
const MAX_DEPTH = 500;
const MAX_ADDRESS_CHARS = 200;

const HIDDEN = /^(?:script|style|svg|template|noscript)$/;
const BLOCK =
  /^(?:p|div|br|hr|h[1-6]|li|[uod]l|d[td]|tr|table|caption|pre|blockquote|section|article|aside|header|footer|nav|main|form|fieldset|option|details|summary|figure|figcaption|address|title)$/;

/** What a reader sees of a web page, a block on each line, with its links. Undefined for a page too large or too deep. */
export function pageText(html: string): string | undefined {
  if (html.length > MAX_PAGE_CHARS) return undefined;
  const parts: string[] = [];
  const endings: string[] = [];
  const inside = { hidden: 0, pre: 0 };
  const count = (name: string, step: number): void => {
    if (HIDDEN.test(name)) inside.hidden += step;
    if (name === "pre") inside.pre += step;
  };
  let isTooDeep = false;
  const parser = new Parser({
    onopentag(name, attributes) {
      count(name, 1);
      const [opening, ending] = inside.hidden ? ["", ""] : around(name, attributes);
      parts.push(opening);
      isTooDeep ||= endings.push(ending) > MAX_DEPTH;
      if (isTooDeep) parser.pause();
    },
    ontext(text) {
      // A no-break space stands for indentation until the lines have been trimmed.
      if (!inside.hidden) parts.push(inside.pre ? text.replace(/^ +/gm, asIndent) : text.replace(/\s+/g, " "));
    },
    onclosetag(name) {
      parts.push(endings.pop() ?? "");
      count(name, -1);
    },
  });
  parser.end(html);
  if (isTooDeep) return undefined;
  return parts
    .join("")
    .split("\n")
    .map((line) => line.replace(/^ +/, "").replaceAll("\u00a0", " ").trimEnd())
    .filter((line) => !/^[-#| ]*$/.test(line))
    .join("\n");
}

const asIndent = (spaces: string): string => "\u00a0".repeat(spaces.length);

/** The text that stands for an element's two tags. */
function around(name: string, { href = "", alt }: Record<string, string>): [string, string] {
  if (/^h[1-6]$/.test(name)) return [`\n${"#".repeat(Number(name[1]))} `, "\n"];
  if (name === "li") return ["\n- ", "\n"];
  if (name === "td" || name === "th") return ["", " | "];
  if (name === "img") return [alt ? `[image: ${alt}]` : "", ""];
  if (name === "del" || name === "s") return ["~~", "~~"];
  if (name === "sup") return ["^", ""];
  if (name === "a" && /^(?!#|javascript:|data:)./.test(href) && href.length <= MAX_ADDRESS_CHARS)
    return ["", ` (${href}) `];
  return BLOCK.test(name) ? ["\n", "\n"] : ["", ""];
}
