import { isObject, isText } from "../value-kinds.js";
import type { ConfigFiles } from "./config-files.js";

export const FOLDER_OPTIONS = ["baseUrl", "rootDir", "outDir"] as const;

/** Null undoes what a base file set. */
export type CompilerOptions = { [Name in (typeof FOLDER_OPTIONS)[number]]?: string | null } & {
  paths?: Record<string, string[]>;
};

interface TsconfigFile {
  readonly bases: readonly string[];
  readonly references: readonly string[];
  readonly compilerOptions: CompilerOptions;
}

const isTextList = (value: unknown): value is string[] => Array.isArray(value) && value.every(isText);

/** What one file says about resolution. As in TypeScript, a field of the wrong type is reported and the others hold. */
export function readTsconfig(configs: ConfigFiles, file: string): TsconfigFile | undefined {
  const fields = configs.read(file);
  if (!fields) return undefined;

  function field<Value>(name: string, value: unknown, fits: (value: unknown) => value is Value, expected: string) {
    if (value === undefined || value === null || fits(value)) return value;
    configs.report(file, `${name}: expected ${expected}`);
    return undefined;
  }

  const given = field("compilerOptions", fields.compilerOptions, isObject, "an object") ?? {};
  const compilerOptions: CompilerOptions = {};
  for (const name of FOLDER_OPTIONS) {
    const folder = field(`compilerOptions.${name}`, given[name], isText, "a path");
    if (folder !== undefined) compilerOptions[name] = folder;
  }
  const paths = field("compilerOptions.paths", given.paths, isObject, "an object");
  if (paths !== undefined) {
    const aliases = Object.entries(paths ?? {}).map(([alias, targets]) => [
      alias,
      field(`compilerOptions.paths.${alias}`, targets, isTextList, "a list of paths") ?? [],
    ]);
    compilerOptions.paths = Object.fromEntries(aliases);
  }
  const references = [fields.references ?? []].flat().map((entry) => (isObject(entry) ? entry.path : undefined));
  return {
    bases: field("extends", [fields.extends ?? []].flat(), isTextList, "a path, or a list of them") ?? [],
    references: field("references", references, isTextList, 'a list of objects with a "path"') ?? [],
    compilerOptions,
  };
}
