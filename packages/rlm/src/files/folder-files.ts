import { realpathSync, statSync } from "node:fs";
import { lstat, mkdir, readFile, realpath, stat, writeFile } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { OptionError } from "@rb/types";
import { glob } from "tinyglobby";
import type { RlmFiles } from "./rlm-files.js";

export const MAX_FILE_BYTES = 200_000_000;
const NOT_LISTED = ["**/.git/**", "**/node_modules/**"];

/** The files of one folder. No path leads out of it: not by `..`, an absolute path or a symbolic link. */
export interface FolderFiles extends RlmFiles {
  /** The folder's real path. */
  readonly root: string;
  /** The real path of a file, which need not exist. Throws if it is outside the folder. */
  resolve(path: string): Promise<string>;
}

const unlessMissing = (error: NodeJS.ErrnoException): null => {
  if (error.code === "ENOENT" || error.code === "ENOTDIR") return null;
  throw error;
};

/** Follows links as far as the path exists. Null if it ends in a link to nowhere, which a write would follow. */
async function realPathOf(path: string): Promise<string | null> {
  const real = await realpath(path).catch(unlessMissing);
  if (real) return real;
  if (await lstat(path).catch(unlessMissing)) return null;
  const parent = await realPathOf(dirname(path));
  return parent && join(parent, basename(path));
}

export function folderFiles(folder: string): FolderFiles {
  if (typeof folder !== "string" || !statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new OptionError("root", `there is no folder "${folder}"`);
  }
  const root = realpathSync(folder);

  async function resolveInside(path: string): Promise<string> {
    const real = await realPathOf(resolve(root, path));
    if (!real) throw new Error(`${path} is a symbolic link to nothing.`);
    const route = relative(root, real);
    if (route.split(sep)[0] === ".." || isAbsolute(route)) throw new Error(`${path} is outside the working folder.`);
    return real;
  }

  return {
    root,
    resolve: resolveInside,
    async read(path) {
      const real = await resolveInside(path);
      const info = await stat(real).catch(unlessMissing);
      if (!info) return null;
      if (!info.isFile()) throw new Error(`${path} is not a file.`);
      if (info.size > MAX_FILE_BYTES) throw new Error(`${path} is larger than ${MAX_FILE_BYTES / 1e6} MB.`);
      return readFile(real);
    },
    async write(path, text) {
      const real = await resolveInside(path);
      await mkdir(dirname(real), { recursive: true });
      await writeFile(real, text);
    },
    async list(path) {
      const real = await resolveInside(path);
      const info = await stat(real).catch(unlessMissing);
      if (!info) throw new Error(`There is no file or folder ${path}.`);
      const options = { cwd: real, dot: true, followSymbolicLinks: false, ignore: NOT_LISTED };
      const found = info.isDirectory() ? await glob("**", options) : [""];
      return found.map((file) => relative(root, join(real, file)).split(sep).join("/")).sort();
    },
  };
}
