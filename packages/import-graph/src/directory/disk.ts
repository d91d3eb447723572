import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve } from "node:path";
import { RbError } from "@rb/types";
import { normalizePath } from "../paths.js";
import type { Problem } from "../reports.js";
import { MAX_FILE_BYTES, TOO_LARGE } from "../scan-file.js";

/** The folder that a graph is read from, and what surrounds it. */
export class Disk {
  readonly root: string;
  /** `..`, `../..` and so on, up to the top of the repository or, if there is none, of the file system. */
  readonly foldersAbove: string[] = [];
  readonly isInRepository: boolean;
  readonly packagePath: string;
  /** Folders, links and settings that exist but were not read. */
  readonly skipped = new Map<string, Problem>();
  readonly #givenRoot: string;

  constructor(directory: string) {
    if (!existsSync(directory)) throw new RbError(`No such folder: ${directory}`);
    if (!statSync(directory).isDirectory()) throw new RbError(`Not a folder: ${directory}`);
    this.#givenRoot = resolve(directory);
    this.root = realpathSync(directory);

    let folder = this.root;
    for (; !existsSync(join(folder, ".git")) && folder !== dirname(folder); folder = dirname(folder))
      this.foldersAbove.push(this.relative(dirname(folder)));
    this.isInRepository = existsSync(join(folder, ".git"));

    let top = dirname(this.root);
    while (existsSync(join(top, "__init__.py")) && top !== dirname(top)) top = dirname(top);
    this.packagePath = normalizePath(relative(top, this.root)) || basename(this.root);
  }

  relative(path: string): string {
    const portable = path.replaceAll("\\", "/");
    const inRoot = normalizePath(relative(this.root, resolve(this.root, portable)));
    if (!inRoot.startsWith("..") || !isAbsolute(portable)) return inRoot;
    // The folder may have been named through a symbolic link, as /tmp is on macOS.
    const inGivenRoot = normalizePath(relative(this.#givenRoot, portable));
    return inGivenRoot.startsWith("..") ? inRoot : inGivenRoot;
  }

  read(path: string): string | Problem {
    const file = join(this.root, path);
    try {
      const stats = statSync(file);
      if (!stats.isFile()) return { kind: "unreadable", message: "not a regular file" };
      return stats.size > MAX_FILE_BYTES ? TOO_LARGE : readFileSync(file, "utf8");
    } catch (error) {
      return { kind: "unreadable", message: (error as Error).message };
    }
  }

  /** The text of a settings file, which may be ignored or lie above the root. */
  readConfig(path: string): string | undefined {
    if (!existsSync(join(this.root, path))) return undefined;
    const text = this.read(path);
    if (typeof text === "string") return text;
    this.skipped.set(path, text);
    return undefined;
  }
}
