import { type Kind, mostly } from "../kind.js";

const HIT = /^([^\s:]*[\w/]\.\w{1,8}|[^\s:]+\/[\w-]+)(?::\d+:|-\d+-|:(?![:\d]))/;

const fileOf = (line: string): string | undefined => HIT.exec(line.slice(0, 300))?.[1];

/** `path:line:text`, as grep prints it. Each file's first hit comes before any file's second. */
export const searchHits: Kind = {
  matches: (sample, { wasAskedFor }) => wasAskedFor && mostly(sample, (line) => line === "--" || !!fileOf(line)),
  lineChars: 500,
  judge(lines) {
    const files = lines.map(fileOf);
    const firstHits = new Map(files.map((file, index) => [file, index] as const).reverse());
    return {
      ranks: files.map((file, index) => (firstHits.get(file) === index ? "unusual" : "ordinary")),
      describe(from, to) {
        const cut = new Set(files.slice(from, to).filter(Boolean));
        if (cut.size === 0) return undefined;
        return `${to - from} lines from ${cut.size === 1 ? [...cut][0] : `${cut.size} files`}`;
      },
    };
  },
};
