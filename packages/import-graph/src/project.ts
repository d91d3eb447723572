import type { Disk } from "./directory/disk.js";
import { isSource } from "./file-kinds.js";
import { foldersUpFrom, inFolder, normalizePath } from "./paths.js";
import type { Problem, Scan } from "./reports.js";
import { type Import, scanFile } from "./scan-file.js";

/** The files of a project and what each imports. Sources are not kept. */
export class Project {
  readonly scans = new Map<string, Scan<Import>>();
  readonly disk: Disk | undefined;
  /** JSON given as text. Null marks a removed file, which may still be on the disk. */
  readonly #json = new Map<string, string | null>();

  constructor(disk?: Disk) {
    this.disk = disk;
  }

  /** The top folder's own Python name, with slashes for dots. */
  get packagePath(): string | undefined {
    return this.disk?.packagePath;
  }

  paths(): Iterable<string> {
    return this.scans.keys();
  }

  has(path: string): boolean {
    return this.scans.has(path);
  }

  add(path: string, text: string): void {
    if (path.endsWith(".json")) this.#json.set(path, text);
    this.scans.set(path, isSource(path) ? scanFile(path, text) : { imports: [] });
  }

  /** Adds a file that can be imported, though its text was not read. */
  addUnread(path: string, problem?: Problem): void {
    this.scans.set(path, { imports: [], problem });
  }

  remove(path: string): boolean {
    if (path.endsWith(".json")) this.#json.set(path, null);
    return this.scans.delete(path);
  }

  readJson(path: string): string | undefined {
    return this.#json.has(path) ? (this.#json.get(path) ?? undefined) : this.disk?.readConfig(path);
  }

  /** The project's spelling of a path given by a user, which may be absolute. */
  pathOf(path: string): string {
    return this.disk ? this.disk.relative(path) : normalizePath(path);
  }

  /** Where `relative` leads from `folder`. The way may leave the top folder and come back. */
  locate(folder: string, relative: string): string {
    const path = normalizePath(inFolder(folder, relative));
    return path.startsWith("..") ? this.pathOf(path) : path;
  }

  /** The folders whose settings may apply in `folder`, nearest first. */
  foldersAround(folder: string): string[] {
    const above = this.disk?.foldersAbove ?? [];
    return above.includes(folder) ? above.slice(above.indexOf(folder)) : [...foldersUpFrom(folder), ...above];
  }
}
