import { lineFinder } from "../line-finder.js";
import type { Problem, Scan } from "../reports.js";
import { type ImportedName, readImportStatement } from "./read-import-statement.js";
import { skipString } from "./skip-string.js";

export interface PythonImport extends ImportedName {
  readonly line: number;
}

/** All that matters outside strings. Both words are reserved, so neither can be a name. */
const LANDMARK = /["'#()[\]{}]|(?:import|from)\b/g;
/** Not part of a name, in any script. A number or a no-break space before it makes no name. */
const WHOLE_WORD = /(?=(?:import|from)(?!\p{XID_Continue}))(?<![_\p{XID_Start}]\p{XID_Continue}*)/uy;
const CLOSERS: Record<string, string> = { "(": ")", "[": "]", "{": "}" };

/**
 * Finds import statements at any depth without parsing the rest. Of syntax errors it sees those that could hide an
 * import: an unclosed string, unbalanced brackets, and an import that is malformed or does not start a statement.
 */
export function scanPython(text: string): Scan<PythonImport> {
  const source = text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
  const lineAt = lineFinder(source);
  const imports: PythonImport[] = [];
  const openBrackets: number[] = [];
  let problem: Problem | undefined;
  const report = (offset: number, message: string) => {
    problem ??= { kind: "syntax", message: `line ${lineAt(offset)}: ${message}` };
  };

  let commentEnd = -1;

  function startsStatement(offset: number): boolean {
    let at = offset - 1;
    for (; at >= 0; at--) {
      // A backslash before the line break joins two lines, unless it ends a comment.
      if (source[at] === "\n" && source[at - 1] === "\\" && at !== commentEnd) at--;
      else if (!" \t\f".includes(source[at] as string)) break;
    }
    return at < 0 || "\n;:".includes(source[at] as string);
  }

  function readStatement(start: number): number {
    const { names, end } = readImportStatement(source, start);
    const line = lineAt(start);
    for (const name of names ?? []) imports.push({ ...name, line });
    const [bracket] = openBrackets;
    if (bracket !== undefined) report(bracket, `"${source[bracket]}" is not closed before an import`);
    if (!names) report(start, "malformed import");
    return end;
  }

  LANDMARK.lastIndex = 0;
  while (LANDMARK.test(source)) {
    const at = LANDMARK.lastIndex - 1;
    const character = source[at] as string;
    switch (character) {
      case "#":
        commentEnd = endOfLine(source, at);
        LANDMARK.lastIndex = commentEnd;
        break;
      case '"':
      case "'": {
        const end = skipString(source, at);
        if (end === -1) report(at, "unclosed string");
        LANDMARK.lastIndex = end === -1 ? source.length : end;
        break;
      }
      case "(":
      case "[":
      case "{":
        openBrackets.push(at);
        break;
      case ")":
      case "]":
      case "}":
        if (CLOSERS[source[openBrackets.pop() ?? at] as string] !== character) report(at, `unmatched "${character}"`);
        break;
      default: {
        const isImport = character === "t";
        const start = at + 1 - (isImport ? "import" : "from").length;
        WHOLE_WORD.lastIndex = start;
        if (!WHOLE_WORD.test(source)) break;
        // `yield from` and `raise ... from` are no imports.
        if (!startsStatement(start)) {
          if (isImport) report(start, "malformed import");
        } else if (isImport || openBrackets.length === 0 || importFollows(source, start))
          LANDMARK.lastIndex = readStatement(start);
      }
    }
  }
  const unclosed = openBrackets[0];
  if (unclosed !== undefined) report(unclosed, `"${source[unclosed]}" is never closed`);
  return { imports, problem };
}

function endOfLine(source: string, offset: number): number {
  const end = source.indexOf("\n", offset);
  return end === -1 ? source.length : end;
}

const importFollows = (source: string, offset: number): boolean =>
  readImportStatement(source, offset).names !== undefined;
