import { type KyselyPlugin, OperationNodeTransformer, type PrimitiveValueListNode, type ValueNode } from "kysely";

// PostgreSQL refuses NUL in text, and SQLite cuts text at it. U+FFFF, which is no character, escapes it.
const escapeText = (text: string): string =>
  text.toWellFormed().replaceAll("\uffff", "\uffff1").replaceAll("\0", "\uffff0");
const restoreText = (text: string): string =>
  text.replace(/\uffff[01]/g, (code) => (code[1] === "0" ? "\0" : "\uffff"));

/** JSON whose strings, once the text has been through the plugin, are as `escapeText` would have made them. */
export const storableJson = (data: unknown): string =>
  JSON.stringify(data).replace(/\\(?:\\|u0000|ud[89a-f]..)/g, (code) =>
    code === "\\\\" ? code : code === "\\u0000" ? "\\uffff0" : "\ufffd",
  );

function storable(value: unknown): unknown {
  if (typeof value === "string") return escapeText(value);
  // libsql aborts the process on a boolean or on undefined.
  if (typeof value === "boolean") return Number(value);
  return value ?? null;
}

/** A subquery that was built from the connection passes through twice, and must be escaped once. */
const escaped = new WeakSet<object>();

function once<Node extends object>(node: Node, changed: Node): Node {
  if (escaped.has(node)) return node;
  escaped.add(changed);
  return changed;
}

class ValueTransformer extends OperationNodeTransformer {
  protected override transformValue(node: ValueNode): ValueNode {
    const value = storable(node.value);
    return value === node.value ? node : once(node, { ...node, value });
  }

  protected override transformPrimitiveValueList(node: PrimitiveValueListNode): PrimitiveValueListNode {
    const values = node.values.map(storable);
    return values.every((value, index) => value === node.values[index]) ? node : once(node, { ...node, values });
  }
}

const transformer = new ValueTransformer();

export function restoreTexts<Row extends Record<string, unknown>>(rows: Row[]): Row[] {
  for (const row of rows as Record<string, unknown>[]) {
    for (const [column, value] of Object.entries(row)) {
      if (typeof value === "string" && value.includes("\uffff")) row[column] = restoreText(value);
    }
  }
  return rows;
}

/** Lets any string make the trip to any database and back. */
export const storableValues: KyselyPlugin = {
  transformQuery: ({ node }) => transformer.transformNode(node),
  async transformResult({ result }) {
    restoreTexts(result.rows);
    return result;
  },
};
