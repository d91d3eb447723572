export interface CodeBlock {
  code: string;
  language: string;
  /** False where the text ended before the closing fence. */
  closed: boolean;
}

const OPENING = /(`{3,}|~{3,})[ \t]?([\w+#.-]*)[^`~]*$/y;

/** The fenced blocks of Markdown text, with their content exactly as written. */
export function codeBlocks(text: string): CodeBlock[] {
  const blocks: CodeBlock[] = [];
  let open: { fence: string; language: string; indent: string; start: number } | undefined;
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
        open = { fence, language: language.toLowerCase(), indent, start: offset + line.length + 1 };
      }
    } else if (bare.startsWith(open.fence) && /^(?:`+|~+)$/.test(bare)) {
      const code = text.slice(open.start, offset).replace(/\r?\n$/, "");
      blocks.push({ code: outdent(code, open.indent), language: open.language, closed: true });
      open = undefined;
    }
    offset += line.length + 1;
  }
  if (open) {
    const rest = outdent(text.slice(open.start), open.indent).trimEnd();
    const closed = rest.endsWith(open.fence);
    blocks.push({ code: closed ? rest.slice(0, -open.fence.length) : rest, language: open.language, closed });
  }
  return blocks;
}

const outdent = (code: string, indent: string): string =>
  code
    .split("\n")
    .map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line))
    .join("\n");
