import { readdir, stat } from "node:fs/promises";
import { basename, join } from "node:path";

export interface FoundFile {
  readonly path: string;
  /** Whether the user named the file itself, and not only a folder that holds it. */
  readonly named: boolean;
  /** When it was last written, in milliseconds since 1970. */
  readonly changedAt?: number;
  /** Why the path could not be looked at. */
  readonly error?: unknown;
}

const NEVER_TRANSCRIPTS = new Set([".git", "node_modules"]);

const RANDOM_NAME = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\.jsonl$/;

/** A random name says nothing, so such logs go oldest first: a session then comes before the forks that copy it. */
async function inOrder(folder: string, names: readonly string[]): Promise<string[]> {
  const bornAt = (name: string) =>
    stat(join(folder, name)).then(
      ({ birthtimeMs }) => birthtimeMs,
      () => 0,
    );
  const dated = await Promise.all(
    names.map(async (name) => ({ name, at: RANDOM_NAME.test(name) ? await bornAt(name) : 0 })),
  );
  return dated.sort((a, b) => a.at - b.at).map(({ name }) => name);
}

/** The files under `paths`, by name. Links are followed, and nothing is listed twice, so a loop of them ends. */
export async function findFiles(paths: readonly string[], only?: RegExp): Promise<FoundFile[]> {
  const found: FoundFile[] = [];
  const seen = new Set<string>();

  async function visit(path: string, named: boolean): Promise<void> {
    try {
      const entry = await stat(path, { bigint: true });
      // Some network file systems number no files.
      const identity = entry.ino ? `${entry.dev}:${entry.ino}` : path;
      if (seen.has(identity)) return;
      seen.add(identity);
      if (entry.isDirectory()) {
        const names = (await readdir(path)).filter((name) => !NEVER_TRANSCRIPTS.has(name)).sort();
        for (const name of await inOrder(path, names)) await visit(join(path, name), false);
      } else if (named || (entry.isFile() && (!only || basename(path).search(only) >= 0))) {
        found.push({ path, named, changedAt: Number(entry.mtimeMs) });
      }
    } catch (error) {
      found.push({ path, named, error });
    }
  }

  for (const path of paths) await visit(path, true);
  return found;
}
