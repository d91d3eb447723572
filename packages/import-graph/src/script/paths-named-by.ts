import type * as Oxc from "oxc-parser";
import { isImportMeta, isNamed, textOf } from "./nodes.js";

/** A relative path with an extension. Without one it is most likely a folder's. */
const FILE_PATH = /^(?!\/|\w+:)[^?#]*[^/.]\.\w+(?:[?#]|$)/;

type Call = Oxc.CallExpression | Oxc.NewExpression;

/** `name(...)` or `anything.name(...)`. */
const calls = ({ callee }: Call, ...names: string[]): boolean =>
  names.some((name) => isNamed(callee.type === "MemberExpression" ? callee.property : callee, name));

/** The files that an expression names by path and not by import: a worker, a child process or an asset. */
export function pathsNamedBy(node: Oxc.Node): string[] {
  if (node.type !== "CallExpression" && node.type !== "NewExpression") return [];
  return pathsIn(node).filter((path): path is string => path !== undefined && FILE_PATH.test(path));
}

function pathsIn(call: Call): (string | undefined)[] {
  const [first, second] = call.arguments;
  if (calls(call, "URL")) return isImportMeta(second, "url") ? [textOf(first)] : [];
  if (calls(call, "Worker", "SharedWorker", "fork")) return [textOf(first) ?? joinedToOwnFolder(first)];
  return calls(call, "importScripts") ? call.arguments.map(textOf) : [];
}

/** As in `join(__dirname, "jobs", "resize.js")`. */
function joinedToOwnFolder(node: Oxc.Node | undefined): string | undefined {
  if (node?.type !== "CallExpression" || !calls(node, "join", "resolve")) return undefined;
  const [folder, ...rest] = node.arguments;
  const parts = rest.map(textOf);
  const isOwnFolder = isNamed(folder, "__dirname") || isImportMeta(folder, "dirname");
  return isOwnFolder && !parts.includes(undefined) ? [".", ...parts].join("/") : undefined;
}
