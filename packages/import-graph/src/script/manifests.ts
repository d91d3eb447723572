import { cached } from "../cached.js";
import { isFixture } from "../file-kinds.js";
import { folderOf, foldersUpFrom, inFolder, nameOf } from "../paths.js";
import type { Project } from "../project.js";
import { isText } from "../value-kinds.js";
import type { ConfigFiles } from "./config-files.js";

export interface Manifest {
  readonly folder: string;
  readonly name: string | undefined;
  /** `source`, `main` and their kin, which count where there are no `exports`. */
  readonly entries: readonly string[];
  readonly exports: unknown;
  readonly imports: unknown;
}

/** The project's `package.json` files. */
export class Manifests {
  readonly at: (folder: string) => Manifest | undefined;
  readonly nearest: (folder: string) => Manifest | undefined;
  /** For each name, the packages of that name under each folder. */
  readonly #byName = cached(() => new Map<string, Manifest[]>());

  constructor(project: Project, configs: ConfigFiles) {
    this.at = cached((folder) => {
      const fields = configs.read(inFolder(folder, "package.json"));
      if (!fields) return undefined;
      const { name, source, main, module, types, typings, exports, imports } = fields;
      // Published manifests have such things as `"main": false`, which Node passes over.
      const entries = [source, main, module, types, typings].filter(isText);
      return { folder, name: isText(name) ? name : undefined, entries, exports, imports };
    });
    this.nearest = cached((folder) => project.foldersAround(folder).map(this.at).find(Boolean));
    for (const path of project.paths()) {
      const manifest = nameOf(path) === "package.json" ? this.at(folderOf(path)) : undefined;
      if (!manifest?.name) continue;
      const byFolder = this.#byName(manifest.name);
      for (const folder of foldersUpFrom(manifest.folder)) {
        // A test's stand-in for `react` is not what the rest of the project means by that name.
        if (isFixture(path) && !isFixture(`${folder}/`)) break;
        byFolder.set(folder, [...(byFolder.get(folder) ?? []).slice(0, 1), manifest]);
      }
    }
  }

  /** The package that `name` means in `folder`: the closest of that name, or two if there is a tie. */
  named(name: string, folder: string): readonly Manifest[] {
    const own = this.nearest(folder);
    if (own?.name === name && own.exports) return [own];
    const byFolder = this.#byName(name);
    const closest = foldersUpFrom(folder).find((above) => byFolder.has(above));
    // With no `exports`, a package that imports its own name gets an installed one.
    return (closest === undefined ? [] : (byFolder.get(closest) ?? [])).filter((manifest) => manifest !== own);
  }
}

/** Splits `@scope/name/sub/path` into the package's name and the rest. */
export function splitSpecifier(specifier: string): { name: string; subpath: string } {
  const parts = specifier.split("/");
  const name = parts.splice(0, specifier.startsWith("@") ? 2 : 1).join("/");
  return { name, subpath: parts.join("/") };
}
