import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";

export interface FoundFile {
  readonly path: string;
  /** Whether the user named the file itself, and not only a folder that holds it. */
  readonly named: boolean;
  /** Why the path could not be looked at. */
  readonly error?: unknown;
}

const NEVER_TRANSCRIPTS = new Set([".git", "node_modules"]);

/** The files under `paths`, by name. Links are followed, and nothing is listed twice, so a loop of them ends. */
export async function findFiles(paths: readonly string[]): Promise<FoundFile[]> {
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
        for (const name of names) await visit(join(path, name), false);
      } else if (named || entry.isFile()) found.push({ path, named });
    } catch (error) {
      found.push({ path, named, error });
    }
  }

  for (const path of paths) await visit(path, true);
  return found;
}
