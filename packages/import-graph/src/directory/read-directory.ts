import { type Dirent, readdirSync, realpathSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { setImmediate } from "node:timers/promises";
import { RbError } from "@rb/types";
import { isSource } from "../file-kinds.js";
import { inFolder } from "../paths.js";
import { Project } from "../project.js";
import type { Problem } from "../reports.js";
import { Disk } from "./disk.js";
import { IgnoreRules } from "./ignore-rules.js";

const NEVER_SOURCE = new Set([".git", ".hg", ".svn", "node_modules", "__pycache__", "site-packages"]);
/** Blocking reads are several times quicker, so they are used, with a pause this often for the rest of the process. */
const PAUSE_EVERY_MS = 20;

export async function readDirectory(directory: string): Promise<Project> {
  const disk = new Disk(directory);
  const project = new Project(disk);
  const pending = [{ folder: "", outerRules: IgnoreRules.above(disk) }];
  let pausedAt = performance.now();

  for (const { folder, outerRules } of pending) {
    const entries = list(disk, folder);
    if (!Array.isArray(entries)) {
      if (folder === "") throw new RbError(`Cannot read ${directory}: ${entries.message}`);
      disk.skipped.set(folder, entries);
      continue;
    }
    const holds = (file: string) => entries.some(({ name }) => name === file);
    if (folder !== "" && holds("pyvenv.cfg")) continue;
    const gitignore = holds(".gitignore") ? disk.readConfig(inFolder(folder, ".gitignore")) : undefined;
    const rules = outerRules.within(folder, gitignore);

    for (const entry of entries) {
      const path = inFolder(folder, entry.name);
      if (NEVER_SOURCE.has(entry.name) || rules.ignores(path, entry.isDirectory())) continue;
      const linkProblem = entry.isSymbolicLink() ? checkLink(disk, path) : undefined;
      if (linkProblem) disk.skipped.set(path, { kind: "symlink", message: linkProblem });
      else if (entry.isDirectory()) pending.push({ folder: path, outerRules: rules });
      else if (!isSource(path)) project.addUnread(path);
      else {
        const text = disk.read(path);
        if (typeof text === "string") project.add(path, text);
        else project.addUnread(path, text);
        if (performance.now() - pausedAt < PAUSE_EVERY_MS) continue;
        await setImmediate();
        pausedAt = performance.now();
      }
    }
  }
  return project;
}

function list(disk: Disk, folder: string): Dirent[] | Problem {
  try {
    return readdirSync(join(disk.root, folder), { withFileTypes: true });
  } catch (error) {
    return { kind: "unreadable", message: (error as Error).message };
  }
}

/** Why a link is not followed. Only one to a file inside the root is. */
function checkLink(disk: Disk, path: string): string | undefined {
  const link = join(disk.root, path);
  try {
    const target = realpathSync(link);
    if (link.startsWith(join(target, sep))) return "symbolic link loop";
    if (statSync(target).isDirectory()) return "symbolic link to a folder, not followed";
    return target.startsWith(join(disk.root, sep)) ? undefined : "symbolic link out of the folder, not followed";
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ELOOP" ? "symbolic link loop" : "broken symbolic link";
  }
}
