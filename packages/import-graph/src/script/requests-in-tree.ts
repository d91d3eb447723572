import type * as Oxc from "oxc-parser";
import { isImportMeta, isNamed, textOf } from "./nodes.js";
import { pathsNamedBy } from "./paths-named-by.js";

export interface Request {
  readonly value: string;
  readonly start: number;
  readonly isComputed?: boolean;
  readonly isPath?: boolean;
}

const MAX_COMPUTED_LENGTH = 80;

/** Walks with a list, since a long chain of operators is deeper than JavaScript's stack. */
export function requestsInTree(program: Oxc.Program, source: string): Request[] {
  const requests: Request[] = [];
  const pending: unknown[] = [program];
  while (pending.length > 0) {
    const node = pending.pop() as Oxc.Node;
    const argument = requestedBy(node);
    if (argument) requests.push(toRequest(argument, source));
    for (const value of pathsNamedBy(node)) requests.push({ value, start: node.start, isPath: true });
    for (const child of Object.values(node)) if (typeof child === "object" && child !== null) pending.push(child);
  }
  return requests;
}

function requestedBy(node: Oxc.Node): Oxc.Node | null | undefined {
  switch (node.type) {
    case "ImportExpression":
    case "TSImportType":
    case "ExportNamedDeclaration":
      return node.source;
    case "TSExternalModuleReference":
      return node.expression;
    case "CallExpression": {
      const { callee } = node;
      if (isImportMeta(callee, "resolve")) return node.arguments[0];
      const isResolve = callee.type === "MemberExpression" && isNamed(callee.property, "resolve");
      return isNamed(isResolve ? callee.object : callee, "require") ? node.arguments[0] : undefined;
    }
    default:
      return undefined;
  }
}

function toRequest(node: Oxc.Node, source: string): Request {
  const { start, end } = node;
  const value = textOf(node);
  return value === undefined ? computedRequest(source.slice(start, end), start) : { value, start };
}

export const computedRequest = (text: string, start: number): Request => ({
  value: text.slice(0, MAX_COMPUTED_LENGTH),
  start,
  isComputed: true,
});
