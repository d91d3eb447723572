import { clipLine } from "../output/clip-line.js";
import type { OutputKind } from "../output/parse-output.js";
import type { Line } from "../output/read-lines.js";

/** No line up to this length is ever clipped. */
export const NARROWEST = 240;
const PADDED_NUMBER = /^ +\d+\t/;
/** What test runners draw: a heading between two rules, and a rule across the page. A table's rules match neither. */
const BANNER = /^([=_-])\1{7,} ([^=_-].{0,200}?) \1{8,}$/;
const RULE = /^([=-])\1{59,}$/;
const PATH = /^[\w.@+~/-]{1,300}$/;

/**
 * Writes lines out. A path that neighbouring hits share is written once, and `unpad` drops the spaces ahead of line numbers.
 * Code stays as it is.
 */
export function showLines(lines: readonly Line[], kind: OutputKind, width: number, unpad: boolean): string {
  const clip = (text: string, chars: number): string => clipLine(text, chars, kind !== "search");
  const texts = lines.map(({ text, path, number, isError }, index) => {
    if (unpad && number > 0 && text.length <= NARROWEST && PADDED_NUMBER.test(text)) return text.trimStart();
    if (kind === "log" && !isError) return clip(withoutDecoration(text), width);
    if (kind !== "search" || !path || isError) return clip(text, isError ? Math.max(width, 600) : width);
    const shares = (other?: Line): boolean => other?.path === path && !other.isError;
    const hit = clip(text.slice(path.length + 1), width);
    if (shares(lines[index - 1])) return hit;
    return shares(lines[index + 1]) ? `${path}:\n${hit}` : clip(text, width + path.length);
  });
  return texts.join("\n");
}

function withoutDecoration(line: string): string {
  // A few closing spaces may be what the agent is looking for. Many are a terminal's padding.
  const text = line.endsWith("        ") ? line.trimEnd() : line;
  return text.replace(BANNER, "$1$1$1 $2 $1$1$1").replace(RULE, "$1$1$1$1$1");
}

/** Joins neighbouring paths in one folder as a shell would: `src/{a.py,b.py}`. */
export function groupPaths(paths: readonly string[]): string[] {
  const groups: { folder: string; names: string[] }[] = [];
  for (const path of paths) {
    const folder = PATH.test(path) ? path.slice(0, path.lastIndexOf("/", path.length - 2) + 1) : "";
    const last = groups.at(-1);
    if (folder && last?.folder === folder) last.names.push(path.slice(folder.length));
    else groups.push({ folder, names: [path.slice(folder.length)] });
  }
  return groups.map(({ folder, names }) => (names.length > 1 ? `${folder}{${names.join(",")}}` : folder + names[0]));
}
