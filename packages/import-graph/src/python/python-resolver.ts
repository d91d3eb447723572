import { cached } from "../cached.js";
import { isFixture, isInTestFolder, isPython } from "../file-kinds.js";
import { folderOf, foldersUpFrom, inFolder, nameOf } from "../paths.js";
import type { Project } from "../project.js";
import type { Resolution } from "../reports.js";
import type { ImportedName } from "./read-import-statement.js";
import { STANDARD_LIBRARY } from "./standard-library.js";

const PROJECT_FILES = ["pyproject.toml", "setup.py", "setup.cfg"];

/** Finds the file behind a Python import. `sys.path` is unknown, so the folders on it are inferred from the layout. */
export class PythonResolver {
  readonly #project: Project;
  /** The `.py` and `.pyi` files of each module, by its path with no extension. */
  readonly #modules = new Map<string, string[]>();
  readonly #packages = new Map<string, string[]>();
  readonly #folders = new Set<string>();
  /** The folders from which a top-level name would be installed. */
  readonly #providers = new Map<string, Set<string>>();

  constructor(project: Project) {
    this.#project = project;
    for (const file of project.paths()) {
      if (!isPython(file)) continue;
      const module = file.slice(0, file.lastIndexOf("."));
      const [index, key] = nameOf(module) === "__init__" ? [this.#packages, folderOf(file)] : [this.#modules, module];
      index.set(key, [...(index.get(key) ?? []), file]);
      for (let folder = folderOf(file); !this.#folders.has(folder); folder = folderOf(folder))
        this.#folders.add(folder);
    }
    for (const path of [...this.#folders, ...this.#modules.keys()]) {
      if (!this.#isInstallable(path)) continue;
      const name = nameOf(path);
      this.#providers.set(name, (this.#providers.get(name) ?? new Set<string>()).add(folderOf(path)));
    }
  }

  resolve(importer: string, { level, module, name }: ImportedName): Resolution {
    const path = module.replaceAll(".", "/");
    if (level === 0) return this.#resolveAbsolute(folderOf(importer), path, name);
    const base = foldersUpFrom(folderOf(importer))[level - 1];
    return (base === undefined ? undefined : this.#find(inFolder(base, path), name)) ?? "not-found";
  }

  #resolveAbsolute(folder: string, path: string, name: string | undefined): Resolution {
    const top = path.split("/", 1)[0] as string;
    const isStandard = STANDARD_LIBRARY.has(top);
    const { packagePath } = this.#project;
    const inOwnPackage = packagePath && `${path}/`.startsWith(`${packagePath}/`);
    const isOwnPackage = inOwnPackage && this.#packages.has("");
    // A repository with a stray `__init__.py` often holds the real package of its name.
    if (isOwnPackage && !this.#packages.has(top) && !this.#packages.has(`src/${top}`))
      return this.#find(path.slice(packagePath.length + 1), name) ?? "not-found";

    for (const root of this.#searchPath(folder)) {
      // A `logging.py` deep in a tree is far more often a submodule than a replacement for Python's own.
      if (isStandard && !this.#isProjectRoot(root)) continue;
      const isRegular = this.#filesOf(inFolder(root, top)) !== undefined;
      if (isStandard && !isRegular) continue;
      const files = this.#find(inFolder(root, path), name);
      if (files?.length) return files;
      if (this.#packages.has(inFolder(root, top)) && !(isOwnPackage && root === "")) return files ?? "not-found";
    }
    if (isOwnPackage) return this.#find(path.slice(packagePath.length + 1), name) ?? "not-found";
    if (isStandard) return [];

    const roots = [...(this.#providers.get(top) ?? [])];
    // Many projects have a part of one namespace, so each is asked, but two that answer leave the choice open.
    let found: readonly string[] | undefined;
    for (const root of roots) {
      const files = this.#find(inFolder(root, path), name);
      if (!files?.length) continue;
      if (found) return "ambiguous";
      found = files;
    }
    if (found) return found;
    if (roots.some((root) => this.#packages.has(inFolder(root, top)))) return "not-found";
    return (inOwnPackage ? this.#find(path.slice(packagePath.length + 1), name) : undefined) ?? [];
  }

  /** The submodule `name`, or else the module itself. A namespace package exists but has no file. */
  #find(path: string, name: string | undefined): readonly string[] | undefined {
    const submodule = name && inFolder(path, name);
    const files = (submodule ? this.#filesOf(submodule) : undefined) ?? this.#filesOf(path);
    if (files) return files;
    if (this.#folders.has(submodule && name !== "*" ? submodule : path)) return [];
    // A plain module can make up submodules as it runs, as `six` does with `six.moves`.
    const owner = foldersUpFrom(path).find((above) => this.#folders.has(above) || this.#modules.has(above)) ?? "";
    return this.#folders.has(owner) ? undefined : this.#modules.get(owner);
  }

  #filesOf(path: string): readonly string[] | undefined {
    return this.#packages.get(path) ?? this.#modules.get(path);
  }

  /** Where a script or a test run in `folder` would look: the folders around it that are no packages. */
  readonly #searchPath = cached((folder) =>
    foldersUpFrom(folder)
      .filter((root) => root === "" || !this.#packages.has(root) || this.#hasProjectFile(root))
      .flatMap((root) => [root, inFolder(root, "src")])
      .filter((root) => this.#folders.has(root)),
  );

  readonly #hasProjectFile = cached((folder) =>
    PROJECT_FILES.some((file) => this.#project.has(inFolder(folder, file))),
  );

  readonly #isProjectRoot = cached(
    (folder) =>
      this.#hasProjectFile(folder) || ((folder === "" || nameOf(folder) === "src") && !this.#packages.has(folder)),
  );

  #isInstallable(path: string): boolean {
    if (path === "" || isFixture(path) || isInTestFolder(`${path}/`)) return false;
    const root = folderOf(path);
    if (this.#isProjectRoot(root)) return true;
    return this.#packages.has(path) && !foldersUpFrom(root).some((above) => this.#packages.has(above));
  }
}
