import { isAbsolute, relative, sep } from "node:path";
import type { FolderFiles } from "@rb/rlm";
import { messageOf } from "@rb/types/internal";
import { type BackendProtocolV2, type FileDownloadResponse, FilesystemBackend } from "deepagents";
import picomatch from "picomatch";

const MAX_WILDCARDS = 8;

/**
 * deepagents' file backend, behind the same check as the RLM file tools. Its own virtual mode lets a glob list files
 * outside the root, and refuses names such as `[...slug].ts`.
 */
export function confinedFiles(folder: FolderFiles): BackendProtocolV2 {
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

  return {
    read: (path, offset, limit) => at(path, (real) => disk.read(real, offset, limit)),
    readRaw: (path) => at(path, (real) => disk.readRaw(real)),
    write: (path, content) => at(path, (real) => disk.write(real, content)),
    edit: (path, before, after, all) => at(path, (real) => disk.edit(real, before, after, all)),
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
    grep: (pattern, path, glob, maxCount) =>
      at(path ?? "/", async (real) => {
        if (glob) matcherOf(glob);
        const { matches = [] } = await disk.grep(pattern, real, glob);
        // Without ripgrep, deepagents searches a file's whole folder.
        const wanted = matches.filter(({ path }) => path === real || path.startsWith(real + sep));
        const kept = wanted.slice(0, maxCount ?? undefined).map((match) => ({ ...match, path: shown(match.path) }));
        return { matches: kept, truncated: kept.length < wanted.length };
      }),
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
