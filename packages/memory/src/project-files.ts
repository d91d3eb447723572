import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { isAbsolute, relative, resolve } from "node:path";
import { normalizePath } from "@rb/text/internal";
import type { FileReport, Finding } from "@rb/types";

const isOutside = (path: string): boolean => isAbsolute(path) || path === ".." || path.startsWith("../");

/** A path from `root`, if it is inside it. Any other only gets its one spelling. */
export function projectPath(path: string, root: string | undefined): string {
  const plain = normalizePath(path);
  const fromRoot = root === undefined ? plain : normalizePath(relative(root, resolve(root, plain)));
  return isOutside(fromRoot) ? plain : fromRoot;
}

/** Null for anything but a file inside `root`. Line endings do not count, since checkouts differ in them. */
export async function hashFile(path: string, root: string): Promise<string | null> {
  if (isOutside(path) || path.includes("\0")) return null;
  const file = resolve(root, path);
  const stats = await stat(file).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "ENOENT" && error.code !== "ENOTDIR" && error.code !== "ENAMETOOLONG") throw error;
  });
  if (!stats?.isFile()) return null;
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(file, "latin1"))
    hash.update((chunk as string).replaceAll("\r", ""), "latin1");
  return hash.digest("hex").slice(0, 32);
}

/** By path: null for a file that is not there, and undefined for one that cannot be read. */
export type FileHashes = Map<string, string | null | undefined>;

/** A file that cannot be read is not known to have changed. */
export const staleAmong = <Found extends Finding>(findings: readonly Found[], hashes: FileHashes): Set<Found> =>
  new Set(
    findings.filter(({ filePath, fileHash }) => {
      const hash = hashes.get(filePath ?? "");
      return fileHash !== null && hash !== undefined && hash !== fileHash;
    }),
  );

export const isWrongFolder = (hashes: FileHashes): boolean =>
  hashes.size > 1 && [...hashes.values()].every((hash) => hash === null);

/** The files of which the backend has another idea or, with `adopt`, no hash yet. */
export function unreported(
  findings: readonly Finding[],
  hashes: FileHashes,
  stale: ReadonlySet<Finding>,
  adopt: boolean,
): FileReport[] {
  const files = new Map<string, string | null>();
  for (const finding of findings) {
    const { filePath, awaitsHash, lastCheck } = finding;
    const hash = hashes.get(filePath ?? "");
    if (filePath === null || hash === undefined) continue;
    const isNews = awaitsHash ? adopt && hash !== null : stale.has(finding) !== (lastCheck?.stale ?? false);
    if (isNews) files.set(filePath, hash);
  }
  return Array.from(files, ([filePath, fileHash]) => ({ filePath, fileHash }));
}

/** `pkg/main.py` gives itself and `main.py`. */
const endings = (path: string): string[] => path.split("/").map((_, index, parts) => parts.slice(index).join("/"));

/** The share of `paths` that are among `known`, where either may be the end of the other. */
export function coverage(paths: readonly string[], known: readonly string[]): number {
  const whole = new Set(known);
  const ends = new Set(known.flatMap(endings));
  const distinct = [...new Set(paths)];
  return (
    distinct.filter((path) => ends.has(path) || endings(path).some((end) => whole.has(end))).length / distinct.length
  );
}
