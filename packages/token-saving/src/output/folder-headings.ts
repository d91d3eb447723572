import type { Line } from "./read-lines.js";

const HEADING = /^[./~][^\s:]{0,300}:$|^[\w@-][^\s:/]{0,100}\/[^\s:]{0,300}:$/;

/** The indexes of the lines with which `ls -R` opens each folder. */
export const folderHeadings = (lines: readonly Line[]): number[] =>
  [...lines.keys()].filter((index) => (index < 8 || !lines[index - 1]?.body) && HEADING.test(lines[index]?.body ?? ""));
