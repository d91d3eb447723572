import { posix } from "node:path";

/** The graph's spelling of a path: forward slashes, no `./`, and "" for the top folder. */
export function normalizePath(path: string): string {
  const normal = posix.normalize(path.replaceAll("\\", "/")).replace(/\/$/, "");
  return normal === "." ? "" : normal;
}

export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf("/")));

export const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

export const inFolder = (folder: string, name: string): string =>
  folder && name ? `${folder}/${name}` : folder || name;

/** `folder` and each folder above it, nearest first, ending with "". */
export function foldersUpFrom(folder: string): string[] {
  const folders = [folder];
  for (let above = folder; above !== ""; folders.push(above)) above = folderOf(above);
  return folders;
}
