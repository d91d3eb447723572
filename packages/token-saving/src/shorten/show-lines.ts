import { head, tail } from "@rb/text";
import type { OutputKind } from "../output/parse-output.js";
import type { Line } from "../output/read-lines.js";

/** No line up to this length is ever clipped. */
export const NARROWEST = 240;
const PATH = /^[\w.@+~/-]{1,300}$/;

/** Writes lines out. A path that neighbouring hits share is written once. Code stays as it is. */
export function showLines(lines: readonly Line[], kind: OutputKind, width: number): string {
  const texts = lines.map(({ text, path, isError }, index) => {
    if (kind !== "search" || !path || isError) return clip(text, isError ? Math.max(width, 600) : width);
    const shares = (other?: Line): boolean => other?.path === path && !other.isError;
    const hit = clip(text.slice(path.length + 1), width);
    if (shares(lines[index - 1])) return ` ${hit}`;
    return shares(lines[index + 1]) ? `${path}:\n ${hit}` : clip(text, width + path.length);
  });
  return texts.join("\n");
}

function clip(text: string, width: number): string {
  if (text.length <= width + 40) return text;
  const [start, end] = [head(text, Math.ceil(width * 0.75)), tail(text, Math.floor(width * 0.25))];
  return `${start}[… ${text.length - start.length - end.length} chars cut …]${end}`;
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
