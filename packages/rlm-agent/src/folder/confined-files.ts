import { isUtf8 } from "node:buffer";
import { stat, writeFile } from "node:fs/promises";
import { basename, isAbsolute, join, relative, sep } from "node:path";
import { getConfig } from "@langchain/langgraph";
import type { FolderFiles } from "@rb/rlm";
import { messageOf } from "@rb/types/internal";
import { type BackendProtocolV2, type FileDownloadResponse, FilesystemBackend, type GrepMatch } from "deepagents";
import pLimit from "p-limit";
import picomatch from "picomatch";
import { matchingLines, NotText } from "./matching-lines.js";
import { MAX_READ_BYTES, readLines } from "./read-lines.js";
import { replaceText } from "./replace-text.js";

const MAX_WILDCARDS = 8;

/** What a file tool did to one file. */
export interface FileChange {
  /** The file's real path. */
  readonly path: string;
  /** Null for a new file. */
  readonly before: Uint8Array | null;
  readonly after: Uint8Array;
}

/**
 * deepagents' file backend, behind the same check as the RLM file tools. Its own virtual mode lets a glob list files
 * outside the root, and refuses names such as `[...slug].ts`. Its `read` and `grep` hold whole files in memory, and its
 * `edit` rewrites bytes that are not UTF-8.
 */
export function confinedFiles(folder: FolderFiles, onChange?: (change: FileChange) => void): BackendProtocolV2 {
  const { root } = folder;
  const disk = new FilesystemBackend({ rootDir: root });
  const shown = (real: string): string => `/${relative(root, real).split(sep).join("/")}`;

  /** `/` is the root. A real path inside it, as a command prints one, is understood too. */
  const resolve = (path: string): Promise<string> =>
    folder.resolve(path === root || path.startsWith(root + sep) ? path : path.replace(/^\/+/, ""));

  async function at<Result>(path: string, work: (real: string) => Promise<Result>) {
    try {
      return await work(await resolve(path));
    } catch (error) {
      return { error: messageOf(error) };
    }
  }

  async function download(path: string): Promise<FileDownloadResponse> {
    try {
      const content = await folder.read(await resolve(path));
      return { path, content, error: content ? null : "file_not_found" };
    } catch {
      return { path, content: null, error: "invalid_path" };
    }
  }

  /** A reply's calls run at once, and two edits of one file would lose each other's change. */
  const oneAtATime = pLimit(1);
  const change = <Result>(path: string, work: (real: string, before: Uint8Array | null) => Promise<Result>) =>
    oneAtATime(() =>
      at(path, async (real) => {
        const before = await folder.read(real);
        const result = await work(real, before);
        const after = onChange && (await folder.read(real));
        if (after) onChange({ path: real, before, after });
        return result;
      }),
    );

  async function grep(text: string, real: string, glob?: string | null, maxCount?: number | null) {
    const isMatch = glob ? matcherOf(glob.replace(/^\/+/, "")) : () => true;
    const matches: GrepMatch[] = [];
    let failure: string | undefined;
    for (const file of await folder.list(real)) {
      const path = join(root, file);
      if (![basename(file), relative(real, path), file].some((name) => name && isMatch(name))) continue;
      try {
        if (!(await stat(path)).isFile()) throw new NotText("it is not a file");
        for await (const match of matchingLines(path, text, getConfig()?.signal)) {
          if (matches.length === maxCount) return { matches, truncated: true };
          matches.push({ path: shown(path), ...match });
        }
      } catch (error) {
        getConfig()?.signal?.throwIfAborted();
        // Nobody expects a folder's images to be searched.
        if (path === real || !(error instanceof NotText)) failure ??= `/${file} was not searched: ${messageOf(error)}`;
      }
    }
    return failure && matches.length === 0 ? { error: `Nothing was found, but ${failure}` } : { matches };
  }

  return {
    read: (path, offset = 0, limit = 500) =>
      at(path, async (real) => {
        const size = (await stat(real).catch(() => undefined))?.size ?? 0;
        if (size <= MAX_READ_BYTES) return disk.read(real, offset, limit);
        return readLines(real, offset, limit, getConfig()?.signal);
      }),
    readRaw: (path) =>
      at(path, async (real) => {
        // This refuses what is too large to hold.
        await folder.read(real);
        return disk.readRaw(real);
      }),
    write: (path, content) =>
      change(path, async (real, before) => {
        if (before && !isUtf8(before) && content.includes("\uFFFD")) {
          throw new Error(`${path} is not UTF-8, and this would replace its own characters by \uFFFD. Use edit_file.`);
        }
        return disk.write(real, content);
      }),
    edit: (path, oldText, newText, all) =>
      change(path, async (real, before) => {
        if (!before) throw new Error(`There is no file ${path}.`);
        const { bytes, occurrences } = replaceText(Buffer.from(before), oldText, newText, all);
        await writeFile(real, bytes);
        return { path: real, filesUpdate: null, occurrences };
      }),
    downloadFiles: (paths) => Promise.all(paths.map(download)),
    ls: (path) =>
      at(path, async (real) => {
        const files = [];
        for (const entry of (await disk.ls(real)).files ?? []) {
          const isInside = await folder.resolve(entry.path).catch(() => false);
          if (isInside) files.push({ ...entry, path: shown(entry.path) + (entry.is_dir ? "/" : "") });
        }
        return { files };
      }),
    glob: (pattern, path = "/") =>
      at(path, async (real) => {
        const isMatch = matcherOf(pattern.replace(/^\/+/, ""));
        const found = (await folder.list(real)).map((file) => ({ path: `/${file}`, is_dir: false }));
        return { files: found.filter(({ path }) => isMatch(relative(shown(real), path))) };
      }),
    grep: (text, path, glob, maxCount) => at(path ?? "/", (real) => grep(text, real, glob, maxCount)),
  };
}

/** A glob becomes a regular expression on this thread, whose time grows steeply with each wildcard. */
function matcherOf(glob: string): (path: string) => boolean {
  if (isAbsolute(glob) || glob.split("/").includes("..")) throw new Error(`${glob} is outside the working folder.`);
  if ((glob.match(/\*+/g)?.length ?? 0) > MAX_WILDCARDS)
    throw new Error(`A glob has at most ${MAX_WILDCARDS} wildcards.`);
  // picomatch would read these as a regular expression's, but folders such as `(auth)` exist.
  return picomatch(glob.replace(/[()|+]/g, "\\$&"), { dot: true, noextglob: true });
}
