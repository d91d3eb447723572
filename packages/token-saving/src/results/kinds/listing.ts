import { type Kind, mostly } from "../kind.js";

const ENTRY = /^(?:- )?[^\s:]*[/\\.][^\s:]*\s*$|^[-dl][rwxst-]{9}|^[│├└|` ]{1,80}[─-]{2} /;

const folderOf = (line: string): string => line.slice(0, line.trimEnd().lastIndexOf("/") + 1);

/** Files and folders, as `find`, `ls` and `tree` print them. One entry of each folder shows the layout. */
export const listing: Kind = {
  matches: (sample, { ranTests }) => !ranTests && mostly(sample, (line) => line.length < 500 && ENTRY.test(line)),
  judge(lines) {
    const folders = lines.map(folderOf);
    const isNearTop = (line: string): boolean => /^.{0,4}[├└]|:$/.test(line);
    return {
      ranks: lines.map((line, index) =>
        folders[index] !== folders[index - 1] || isNearTop(line) ? "unusual" : "ordinary",
      ),
      describe(from, to) {
        const [folder, ...others] = new Set(folders.slice(from, to));
        return folder && others.length === 0 ? `${to - from} entries in ${folder}` : undefined;
      },
    };
  },
};
