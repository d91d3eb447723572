import { isBuiltin } from "node:module";
import { folderOf, inFolder } from "../paths.js";
import type { Project } from "../project.js";
import type { FileProblem, Resolution } from "../reports.js";
import { isObject } from "../value-kinds.js";
import { ConfigFiles } from "./config-files.js";
import { findScriptFile } from "./find-script-file.js";
import { type Manifest, Manifests, splitSpecifier } from "./manifests.js";
import { matchSubpath } from "./match-subpath.js";
import { Tsconfigs } from "./tsconfigs.js";

const RELATIVE = /^\.\.?(?:[/\\]|$)/;
const NAMES_FOLDER = /(?:^|\/)\.{0,2}$/;
/** No package can have such a name, so it is an alias that some bundler's settings define. */
const ALIAS = /^(?:[@~]\/|#)/;
const BUILD_FOLDER = /^(?:dist|build|lib|out|esm|cjs)\/(?:(?:esm|cjs|es|types|dts|src)\/)?/;

/** Finds the file behind a specifier as TypeScript does, but among the project's paths, with nothing installed or built. */
export class ScriptResolver {
  readonly #project: Project;
  readonly #configs: ConfigFiles;
  readonly #manifests: Manifests;
  readonly #tsconfigs: Tsconfigs;

  constructor(project: Project) {
    this.#project = project;
    this.#configs = new ConfigFiles(project);
    this.#manifests = new Manifests(project, this.#configs);
    this.#tsconfigs = new Tsconfigs(project, this.#configs, this.#manifests);
  }

  get problems(): Iterable<FileProblem> {
    return this.#configs.problems.values();
  }

  resolve(importer: string, specifier: string): Resolution {
    const folder = folderOf(importer);
    const fromTypeScript = /\.[cm]?tsx?$/.test(importer);
    // Bundlers take options after the path, as in `./icon.svg?raw`.
    const request = specifier.split("?", 1)[0] as string;
    if (RELATIVE.test(request)) {
      const path = this.#project.locate(folder, request);
      const files = NAMES_FOLDER.test(request) ? this.#inFolder(path, fromTypeScript) : this.#at(path, fromTypeScript);
      return files ?? "not-found";
    }

    let isAlias = ALIAS.test(request);
    for (const { paths, baseUrl, locate } of this.#tsconfigs.nearest(folder)) {
      const match = matchSubpath(paths, request);
      const places = match?.targets.map(locate) ?? [];
      // The catch-all `*` also matches installed packages.
      isAlias ||= places.length > 0 && !match?.key.startsWith("*") && !places.some(isInstalled);
      if (baseUrl !== undefined && !isBuiltin(request)) places.push(this.#project.locate(baseUrl, request));
      for (const place of places) {
        const files = this.#at(place, fromTypeScript);
        if (files) return files;
      }
    }
    const files = request.startsWith("#") ? this.#inImports(folder, request) : this.#inWorkspace(folder, request);
    return files ?? (isAlias ? "not-found" : []);
  }

  /** The file at a path that the importer counts from its own folder. Unlike an import, it never means an index file. */
  resolvePath(importer: string, path: string): readonly string[] | undefined {
    const place = this.#project.locate(folderOf(importer), path.split(/[?#]/, 1)[0] as string);
    return findScriptFile(this.#project, place, /\.[cm]?tsx?$/.test(importer));
  }

  #at(path: string, fromTypeScript: boolean): readonly string[] | undefined {
    return findScriptFile(this.#project, path, fromTypeScript) ?? this.#inFolder(path, fromTypeScript);
  }

  #inFolder(folder: string, fromTypeScript: boolean): readonly string[] | undefined {
    const manifest = this.#project.has(inFolder(folder, "package.json")) ? this.#manifests.at(folder) : undefined;
    const files = manifest && this.#inPackage(manifest, manifest.entries);
    return files ?? findScriptFile(this.#project, inFolder(folder, "index"), fromTypeScript);
  }

  #inImports(folder: string, request: string): Resolution | undefined {
    const manifest = this.#manifests.nearest(folder);
    const targets = isObject(manifest?.imports) ? matchSubpath(manifest.imports, request)?.targets : undefined;
    if (!manifest || !targets) return undefined;
    const bare = targets.find((target) => !RELATIVE.test(target));
    const files = this.#inPackage(
      manifest,
      targets.filter((target) => RELATIVE.test(target)),
    );
    return files ?? (bare === undefined ? undefined : (this.#inWorkspace(folder, bare) ?? []));
  }

  #inWorkspace(folder: string, request: string): Resolution | undefined {
    if (isBuiltin(request)) return undefined;
    const { name, subpath } = splitSpecifier(request);
    const [manifest, rival] = this.#manifests.named(name, folder);
    if (!manifest) return undefined;
    if (rival) return "ambiguous";
    const { exports } = manifest;
    if (exports) {
      const hasSubpaths = typeof exports === "object" && Object.keys(exports)[0]?.startsWith(".");
      const match = matchSubpath(hasSubpaths ? exports : { ".": exports }, inFolder(".", subpath));
      return this.#inPackage(manifest, match?.targets ?? []) ?? "not-found";
    }
    const entry = subpath ? undefined : this.#inFolder(manifest.folder, true);
    return (
      entry ?? this.#inPackage(manifest, [subpath]) ?? this.#inPackage(manifest, [`src/${subpath}`]) ?? "not-found"
    );
  }

  /** The files behind a package's entry points. One in a build folder stands for the source it is built from. */
  #inPackage({ folder }: Manifest, entries: readonly string[]): readonly string[] | undefined {
    const files = entries.flatMap((entry) => {
      const path = this.#project.locate(folder, entry);
      for (const place of [...this.#sourcesOf(folder, path), path]) {
        const found =
          findScriptFile(this.#project, place, true) ?? findScriptFile(this.#project, inFolder(place, "index"), true);
        if (found) return found;
      }
      return [];
    });
    return files.length > 0 ? [...new Set(files)] : undefined;
  }

  #sourcesOf(folder: string, built: string): string[] {
    const stem = built.replace(/(?:\.d\.[cm]?ts|\.[cm]?js)$/, "");
    const src = inFolder(folder, "src");
    const declared = this.#tsconfigs.nearest(folder).flatMap(({ outDir, rootDir }) => {
      if (!outDir || !stem.startsWith(`${outDir}/`)) return [];
      const roots = rootDir === undefined ? [src, folder] : [rootDir];
      return roots.map((root) => inFolder(root, stem.slice(outDir.length + 1)));
    });
    const inPackage = stem.slice(inFolder(folder, "/").length - 1);
    const usual = BUILD_FOLDER.test(inPackage) ? [inFolder(src, inPackage.replace(BUILD_FOLDER, ""))] : [];
    return [...declared, ...usual];
  }
}

const isInstalled = (path: string): boolean => path.includes("node_modules/");
