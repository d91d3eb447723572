import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, relative, resolve } from "node:path";

const STORE = join(".rb", "rb.db");

/** The store of this folder or, as git finds its own, of one above. The search ends at a repository's top, and below home. */
export function nearestStore(): string {
  for (let folder = process.cwd(); ; folder = dirname(folder)) {
    if (existsSync(join(folder, STORE))) return relative(".", join(folder, STORE));
    if (existsSync(join(folder, ".git")) || [folder, homedir()].includes(dirname(folder))) return ".rb/rb.db";
  }
}

/** The project whose own store `db` is, if it is one. */
export const projectOf = (db: string): string | undefined =>
  basename(db) === "rb.db" && basename(dirname(resolve(db))) === ".rb" ? dirname(dirname(db)) : undefined;
