import type { Line } from "./read-lines.js";

const HEADING = /^[./~][^\s:]{0,300}:$|^[\w@-][^\s:/]{0,100}\/[^\s:]{0,300}:$/;

/** The folders that `ls -R` opens, by the index of each one's heading. */
export function folderHeadings(lines: readonly Line[]): Map<number, string> {
  const folders = new Map<number, string>();
  lines.forEach(({ body }, index) => {
    if ((index < 8 || !lines[index - 1]?.body) && HEADING.test(body)) folders.set(index, `${body.slice(0, -1)}/`);
  });
  return folders;
}
