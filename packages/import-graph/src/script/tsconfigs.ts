import { cached } from "../cached.js";
import { folderOf, inFolder } from "../paths.js";
import type { Project } from "../project.js";
import type { ConfigFiles } from "./config-files.js";
import { type Manifests, splitSpecifier } from "./manifests.js";
import { type CompilerOptions, FOLDER_OPTIONS, readTsconfig } from "./read-tsconfig.js";

const MAX_EXTENDS_DEPTH = 100;

/** Each option with the folder of the file that set it, to which it is relative. */
type Inherited = { [Name in keyof CompilerOptions]?: { value: CompilerOptions[Name]; folder: string } };

/** What a `tsconfig.json` says about resolution. Folders are paths in the project. */
export interface Tsconfig {
  readonly baseUrl: string | undefined;
  readonly rootDir: string | undefined;
  readonly outDir: string | undefined;
  readonly paths: Record<string, string[]>;
  /** The project path of a target in `paths`. */
  locate(target: string): string;
}

/** The project's `tsconfig.json` and `jsconfig.json` files. */
export class Tsconfigs {
  readonly #project: Project;
  readonly #configs: ConfigFiles;
  readonly #manifests: Manifests;
  readonly #inherited = new Map<string, Inherited>();
  readonly #read = cached((file) => readTsconfig(this.#configs, file));

  constructor(project: Project, configs: ConfigFiles, manifests: Manifests) {
    this.#project = project;
    this.#configs = configs;
    this.#manifests = manifests;
  }

  /** The nearest config, then those beside it that it refers to, as `tsconfig.app.json` is in Vite's templates. */
  readonly nearest = cached((folder): readonly Tsconfig[] => {
    const file = this.#project
      .foldersAround(folder)
      .flatMap((above) => [inFolder(above, "tsconfig.json"), inFolder(above, "jsconfig.json")])
      .find(this.#read);
    return file === undefined ? [] : this.#withReferences(file);
  });

  readonly #withReferences = cached((file) => {
    const references = (this.#read(file)?.references ?? [])
      .map((path) => this.#project.locate(folderOf(file), path))
      .filter((path) => path.endsWith(".json") && folderOf(path) === folderOf(file));
    return [file, ...references].map((path) => this.#settle(path));
  });

  #settle(file: string): Tsconfig {
    const options = this.#inherit(file, []);
    const locate = (folder: string, path: string) => {
      const inOwnFolder = path.replace(/^\$\{configDir\}/, ".");
      return this.#project.locate(inOwnFolder === path ? folder : folderOf(file), inOwnFolder);
    };
    const [baseUrl, rootDir, outDir] = FOLDER_OPTIONS.map((name) => {
      const option = options[name];
      return typeof option?.value === "string" ? locate(option.folder, option.value) : undefined;
    });
    const base = baseUrl ?? options.paths?.folder ?? "";
    return { baseUrl, rootDir, outDir, paths: options.paths?.value ?? {}, locate: (target) => locate(base, target) };
  }

  #inherit(file: string, heirs: readonly string[]): Inherited {
    const known = this.#inherited.get(file);
    if (known) return known;
    if (heirs.includes(file) || heirs.length > MAX_EXTENDS_DEPTH) {
      this.#configs.report(file, `"extends" is circular, or more than ${MAX_EXTENDS_DEPTH} files deep`);
      return {};
    }
    const config = this.#read(file);
    const options: Inherited = {};
    for (const specifier of config?.bases ?? []) {
      const base = this.#findBase(file, specifier);
      if (base !== undefined) Object.assign(options, this.#inherit(base, [...heirs, file]));
      else if (specifier.startsWith(".")) this.#configs.report(file, `extends "${specifier}", which could not be read`);
    }
    for (const [name, value] of Object.entries(config?.compilerOptions ?? {}))
      Object.assign(options, { [name]: { value, folder: folderOf(file) } });
    this.#inherited.set(file, options);
    return options;
  }

  #findBase(file: string, specifier: string): string | undefined {
    const folder = folderOf(file);
    const { name, subpath } = splitSpecifier(specifier);
    const places = specifier.startsWith(".")
      ? [this.#project.locate(folder, specifier)]
      : [
          ...this.#manifests.named(name, folder).map((manifest) => inFolder(manifest.folder, subpath)),
          ...this.#project.foldersAround(folder).map((above) => inFolder(above, `node_modules/${specifier}`)),
        ];
    return places
      .flatMap((path) => (path.endsWith(".json") ? [path] : [`${path}.json`, inFolder(path, "tsconfig.json")]))
      .find(this.#read);
  }
}
