import type * as Oxc from "oxc-parser";

export const isNamed = (node: Oxc.Node | undefined, name: string): boolean =>
  node?.type === "Identifier" && node.name === name;

export const isImportMeta = (node: Oxc.Node | undefined, property: string): boolean =>
  node?.type === "MemberExpression" && node.object.type === "MetaProperty" && isNamed(node.property, property);

/** The value of a string that is written out in full. */
export function textOf(node: Oxc.Node | undefined): string | undefined {
  if (node?.type === "Literal" && typeof node.value === "string") return node.value;
  return node?.type === "TemplateLiteral" && node.expressions.length === 0
    ? (node.quasis[0]?.value.cooked ?? "")
    : undefined;
}
