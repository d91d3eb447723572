import type * as Oxc from "oxc-parser";

export interface Request {
  readonly value: string;
  readonly start: number;
  readonly isComputed?: boolean;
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
      const isResolve = callee.type === "MemberExpression" && isNamed(callee.property, "resolve");
      return isNamed(isResolve ? callee.object : callee, "require") ? node.arguments[0] : undefined;
    }
    default:
      return undefined;
  }
}

const isNamed = (node: Oxc.Node, name: string): boolean => node.type === "Identifier" && node.name === name;

function toRequest(node: Oxc.Node, source: string): Request {
  const { start, end } = node;
  if (node.type === "Literal" && typeof node.value === "string") return { value: node.value, start };
  if (node.type === "TemplateLiteral" && node.expressions.length === 0)
    return { value: node.quasis[0]?.value.cooked ?? "", start };
  return computedRequest(source.slice(start, end), start);
}

export const computedRequest = (text: string, start: number): Request => ({
  value: text.slice(0, MAX_COMPUTED_LENGTH),
  start,
  isComputed: true,
});
