export interface CodeBlock {
  code: string;
  language: string;
  /** False where the text ended before the closing fence. */
  closed: boolean;
}

const OPENING = /(`{3,}|~{3,})[ \t]?([\w+#.-]*)[^`~]*$/y;

/** As in CommonMark, a fence that stands this much deeper than the opening one is part of the code. */
const CODE_INDENT = 4;
/** The start of a string of several lines, or else a short string or a comment, in which three quotes start nothing. */
const QUOTED = /(?<![/\\])("""(?!")|'''(?!'))|(?<!\\)(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|(?:#|\/\/).*/g;

interface OpenBlock {
  readonly fence: string;
  readonly language: string;
  readonly indent: string;
  readonly start: number;
  readonly depth: number;
  /** What would end the string or the inner block that the code is now in. */
  within?: string;
}

const depthOf = (line: string): number => line.replaceAll("\t", "    ").search(/\S/);

/** The triple quote that is open at the end of a line, given the one that was open at its start. */
function quoteOpenAfter(line: string, quote: string | undefined): string | undefined {
  QUOTED.lastIndex = 0;
  for (let open = quote; ; ) {
    if (open) {
      const end = line.indexOf(open, QUOTED.lastIndex);
      if (end < 0) return open;
      QUOTED.lastIndex = end + open.length;
    }
    const match = QUOTED.exec(line);
    if (!match) return undefined;
    open = match[1];
  }
}

/** Whether this line ends the block. Code that holds Markdown, such as a docstring or a prompt, has fences of its own. */
function closes(open: OpenBlock, line: string): boolean {
  const bare = line.trim();
  if (!bare.startsWith(open.fence)) {
    if (open.within !== open.fence) open.within = quoteOpenAfter(bare, open.within);
    return false;
  }
  if (depthOf(line) >= open.depth + CODE_INDENT) return false;
  const isBare = /^(?:`+|~+)$/.test(bare);
  if (open.within === undefined && /^(?:`+|~+)[\w+#-]+$/.test(bare)) open.within = open.fence;
  else if (open.within === open.fence && isBare) open.within = undefined;
  else return isBare && open.within === undefined;
  return false;
}

/** The fenced blocks of Markdown text, with their content exactly as written. */
export function codeBlocks(text: string): CodeBlock[] {
  const blocks: CodeBlock[] = [];
  let open: OpenBlock | undefined;
  let offset = 0;
  for (const line of text.split("\n")) {
    const bare = line.trim();
    if (!open) {
      // People also open a fence at the end of a sentence.
      const at = bare.startsWith("~~~") ? 0 : bare.indexOf("```");
      OPENING.lastIndex = at;
      const [match, fence, language = ""] = (at >= 0 && bare.length - at < 200 && OPENING.exec(bare)) || [];
      if (fence && (at === 0 || match === fence + language)) {
        const indent = at === 0 ? line.slice(0, line.indexOf(fence)) : "";
        open = {
          fence,
          language: language.toLowerCase(),
          indent,
          depth: depthOf(line),
          start: offset + line.length + 1,
        };
      }
    } else if (closes(open, line)) {
      const code = text.slice(open.start, offset).replace(/\r?\n$/, "");
      blocks.push({ code: outdent(code, open.indent), language: open.language, closed: true });
      open = undefined;
    }
    offset += line.length + 1;
  }
  if (open) {
    const rest = outdent(text.slice(open.start), open.indent).trimEnd();
    const closed = rest.endsWith(open.fence) && open.within === undefined;
    blocks.push({ code: closed ? rest.slice(0, -open.fence.length) : rest, language: open.language, closed });
  }
  return blocks;
}

const outdent = (code: string, indent: string): string =>
  code
    .split("\n")
    .map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line))
    .join("\n");
