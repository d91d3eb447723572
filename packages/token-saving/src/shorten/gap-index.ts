import type { History } from "../history/history.js";
import { longWordsIn, namesIn } from "../output/names-in.js";
import type { Output } from "../output/parse-output.js";
import type { Line } from "../output/read-lines.js";
import { groupPaths } from "./show-lines.js";

/** Says what the gaps of one result held: the files, definitions and identifiers that the request shows nowhere else. */
export class GapIndex {
  readonly #output: Output;
  readonly #history: History;
  readonly #shown: Set<string>;
  #left: number;

  /** `shown` is the text that stays. `budget` is in characters, for all the gaps together. */
  constructor(output: Output, history: History, shown: string, budget: number) {
    this.#output = output;
    this.#history = history;
    this.#shown = new Set(longWordsIn(shown));
    this.#left = budget;
  }

  /** Describes each gap, given as indexes into the lines. When the budget is short, files and definitions come first. */
  describe(gaps: readonly (readonly number[])[]): string[] {
    const { kind, lines, folders } = this.#output;
    const { defined, prose } = this.#output.structure();
    const each = (pick: (line: Line, index: number) => string[]): string[][] =>
      gaps.map((gap) => gap.flatMap((index) => (this.#left > 0 ? pick(lines[index] as Line, index) : [])));
    // In a tree of folders, a name means little without its heading, so the headings alone are listed.
    const pathOf = ({ path, text }: Line, index: number): string => {
      if (folders.size > 0) return folders.get(index) ?? "";
      return kind === "listing" ? (text.split(" ").at(-1) ?? "") : kind === "search" ? path : "";
    };
    const files = each((line, index) => this.#file(pathOf(line, index)));
    const definitions = each((_, index) => this.#take([defined.get(index) ?? ""]));
    const names = each(({ body }, index) =>
      folders.size > 0 ? [] : this.#take(namesIn(body.slice(0, 240), kind === "code" && !prose[index])),
    );
    return gaps.map((_, gap) =>
      Object.entries({
        files: groupPaths(files[gap] ?? []),
        defines: definitions[gap] ?? [],
        [kind === "code" ? "uses" : "names"]: names[gap] ?? [],
      })
        .flatMap(([label, items]) => (items.length > 0 ? `${label} ${items.join(" ")}` : []))
        .join("; "),
    );
  }

  #isNew(word: string): boolean {
    return word !== "" && !this.#shown.has(word) && !this.#history.shows(word);
  }

  #file(path: string): string[] {
    if (!path || path.length > 200) return [];
    const hasShortName = path.length < 40 && !/\w{6}\.\w+$/.test(path);
    const words = [...longWordsIn(path), ...(hasShortName ? [path] : [])].filter((word) => this.#isNew(word));
    if (words.length === 0) return [];
    for (const word of words) this.#shown.add(word);
    this.#left -= path.length;
    return [path];
  }

  #take(names: readonly string[]): string[] {
    return names.filter((name) => {
      if (!this.#isNew(name)) return false;
      this.#shown.add(name);
      this.#left -= name.length + 1;
      return true;
    });
  }
}
