import { join, relative } from "node:path";
import ignore, { type Ignore } from "ignore";
import { inFolder, normalizePath } from "../paths.js";
import type { Disk } from "./disk.js";

/** The `.gitignore` rules in force in a folder. They form one list, so that a deeper file can undo a higher one. */
export class IgnoreRules {
  /** The way from the folder that the rules are relative to, down to the graph's root. */
  readonly #prefix: string;
  readonly #rules: Ignore | undefined;

  private constructor(prefix: string, rules?: Ignore) {
    this.#prefix = prefix;
    this.#rules = rules;
  }

  /** The repository's rules from above the root. They are dropped if they hide the root, which was asked for by name. */
  static above(disk: Disk): IgnoreRules {
    if (!disk.isInRepository) return new IgnoreRules("");
    const top = disk.foldersAbove.at(-1) ?? "";
    const fromTop = (folder: string) => normalizePath(relative(join(disk.root, top), join(disk.root, folder)));
    let rules = new IgnoreRules(fromTop("")).#with("", disk.readConfig(inFolder(top, ".git/info/exclude")));
    for (const folder of disk.foldersAbove.toReversed())
      rules = rules.#with(fromTop(folder), disk.readConfig(`${folder}/.gitignore`));
    return top !== "" && rules.ignores("", true) ? new IgnoreRules("") : rules;
  }

  /** These rules, then those of the `.gitignore` in `folder`. */
  within(folder: string, gitignore: string | undefined): IgnoreRules {
    return this.#with(inFolder(this.#prefix, folder), gitignore);
  }

  ignores(path: string, isFolder: boolean): boolean {
    return this.#rules?.ignores(inFolder(this.#prefix, path) + (isFolder ? "/" : "")) ?? false;
  }

  #with(folder: string, gitignore: string | undefined): IgnoreRules {
    if (gitignore === undefined) return this;
    const patterns = gitignore
      .replace(/^\uFEFF/, "")
      .split(/\r?\n/)
      .filter((line) => !/^(?:#|!?\/?\s*$)/.test(line))
      .map((line) => (folder === "" ? line : anchor(line, folder)));
    const rules = ignore({ ignorecase: false, allowRelativePaths: true });
    return new IgnoreRules(this.#prefix, rules.add(this.#rules ?? []).add(patterns));
  }
}

/** Rewrites a pattern from the `.gitignore` in `folder` so that it means the same at the top. */
function anchor(line: string, folder: string): string {
  const negation = line.startsWith("!") ? "!" : "";
  const pattern = line.slice(negation.length);
  const isAnchored = pattern.trimEnd().slice(0, -1).includes("/");
  return `${negation}/${folder.replace(/[\\*?[\]]/g, "\\$&")}/${isAnchored ? pattern.replace(/^\//, "") : `**/${pattern}`}`;
}
