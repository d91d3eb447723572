import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { API, type Checker, type Signature, SymbolFlags, type Symbol as TsSymbol, type Type } from "typescript/sync";
import type { Surface } from "./surface.js";

/** Types can refer to themselves through generics without end. */
const MAX_DEPTH = 6;

interface Manifest {
  readonly name: string;
  readonly private?: boolean;
  readonly exports?: Record<string, { types?: string; default?: string }>;
}

/** Every published entry but the `/internal` ones. */
function stableEntries(root: string) {
  const folders = ["packages", "apps"].flatMap((parent) =>
    readdirSync(join(root, parent)).map((name) => join(root, parent, name)),
  );
  return folders.flatMap((folder) => {
    const file = join(folder, "package.json");
    const manifest: Manifest | undefined = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined;
    if (!manifest || manifest.private) return [];
    return Object.entries(manifest.exports ?? {}).flatMap(([subpath, { types, default: code }]) =>
      types && code && subpath !== "./internal"
        ? { name: manifest.name + subpath.slice(1), types: join(folder, types), code: join(folder, code) }
        : [],
    );
  });
}

const isOurs = ({ declarations, name }: TsSymbol): boolean =>
  !/^(?:__@|__#|#)/.test(name) && declarations.every(({ path }) => !path.includes("/node_modules/"));

function isOptional(parameter: TsSymbol): boolean {
  const node = parameter.valueDeclaration?.resolve();
  return Boolean(
    node && (("questionToken" in node && node.questionToken) || ("dotDotDotToken" in node && node.dotDotDotToken)),
  );
}

/** A type's own facts, and the types that lie one step further in, each by the text of that step. */
function partsOf(checker: Checker, whole: Type, isInput: boolean) {
  const facts = new Set<string>();
  const inner: [step: string, type: Type][] = [];
  const addCall = (signature: Signature, open: string) => {
    const parameters = signature.getParameters();
    const required = parameters.filter((parameter) => !isOptional(parameter)).length;
    for (let count = required; count <= parameters.length; count++) facts.add(`${open}${count} arguments)`);
    for (const [at, parameter] of parameters.entries())
      inner.push([`(#${at + 1})`, checker.getTypeOfSymbol(parameter)]);
    const result = signature.getReturnType();
    inner.push(["()", checker.getAwaitedType(result) ?? result]);
  };
  for (const type of whole.isUnionType() ? whole.getTypes() : [whole]) {
    if (type.isStringLiteralType() && type.value.length < 40) facts.add(JSON.stringify(type.value));
    if (!type.isObjectType() && !type.isIntersectionType()) continue;
    const element = type.getNumberIndexType();
    if (element) inner.push(["[]", element]);
    for (const signature of type.getCallSignatures()) addCall(signature, "(");
    for (const signature of type.getConstructSignatures()) addCall(signature, "new (");
    for (const property of element ? [] : type.getProperties().filter(isOurs)) {
      facts.add(property.name);
      if (isInput && property.flags & SymbolFlags.Optional) facts.add(`${property.name}?`);
      inner.push([`.${property.name}`, checker.getTypeOfSymbol(property)]);
    }
  }
  return { facts, inner };
}

/**
 * The built packages' exports, with their fields, methods, arguments and string values. With `released`, it looks only
 * where that has an entry. Without, it describes each type once, where it first appears.
 */
export async function exportSurface(root: string, released?: Surface): Promise<Surface> {
  const entries = stableEntries(root);
  const surface: Surface = new Map();
  const api = new API({ cwd: root });
  const program = api.createProgram(
    entries.map(({ types }) => types),
    { skipLibCheck: true, strict: true },
  );
  const { checker } = program.getProject();

  let level: [path: string, type: Type][] = [];
  for (const { name, types, code } of entries) {
    const module = checker.getSymbolOfSourceFile(types);
    const exported = module ? checker.getExportsOfModule(module) : [];
    surface.set(`${name} values`, Object.keys(await import(pathToFileURL(code).href)));
    surface.set(`${name} declarations`, exported.map((symbol) => symbol.name).sort());
    for (const alias of exported) {
      const symbol = alias.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(alias) : alias;
      if (symbol.flags & SymbolFlags.Type)
        level.push([`${name} type ${alias.name}`, checker.getDeclaredTypeOfSymbol(symbol)]);
      if (symbol.flags & SymbolFlags.Value) level.push([`${name} ${alias.name}`, checker.getTypeOfSymbol(symbol)]);
    }
  }

  const described = new Set<number>();
  for (let depth = 0; depth < MAX_DEPTH; depth++) {
    level = level.flatMap(([path, optional]): typeof level => {
      const type = optional.getNonNullableType();
      const isWanted = released ? released.has(path) : depth === 0 || !described.has(type.id);
      if (!isWanted) return [];
      described.add(type.id);
      const { facts, inner } = partsOf(checker, type, /\(#|Options\b/.test(path));
      if (facts.size + inner.length > 0) surface.set(path, [...new Set([...(surface.get(path) ?? []), ...facts])]);
      return inner.map(([step, part]) => [path + step, part]);
    });
  }
  api.close();
  return new Map([...surface].sort(([a], [b]) => (a < b ? -1 : 1)));
}
