import type { Transcript } from "@rb/types";
import { isObject } from "./json/shapes.js";

export const READ_OUTPUT = "read_output";

/** An MCP client puts its own name for the server first: `mcp__rb__read_output`, `rb_read_output`. */
export const PREFIXED_READ_OUTPUT = /[_.:/-]read_output$/;

export interface ListedTool {
  readonly name: unknown;
  readonly schema: unknown;
}

/** Other servers have tools of this name too. rb's is the one that takes a handle. */
function isReadOutput({ name, schema }: ListedTool): boolean {
  if (typeof name !== "string" || !name.endsWith(READ_OUTPUT)) return false;
  const inputs = isObject(schema) && isObject(schema.properties) ? Object.keys(schema.properties) : [];
  return name === READ_OUTPUT
    ? inputs.length === 0 || inputs.includes("handle")
    : PREFIXED_READ_OUTPUT.test(name) && inputs.includes("handle");
}

/** A request's own tools, and how it offers `read_output`. */
export function viewTools(
  tools: readonly ListedTool[],
): Pick<Transcript, "toolNames" | "readOutput" | "readOutputName"> {
  const names = tools.filter(isReadOutput).map(({ name }) => String(name));
  const toolNames = tools.flatMap(({ name }) => (typeof name === "string" && !names.includes(name) ? name : []));
  if (names.length === 0) return { toolNames };
  return { toolNames, readOutput: "listed", ...(!names.includes(READ_OUTPUT) && { readOutputName: names[0] }) };
}
