import { isObject } from "@rb/providers/internal";
import { callsInScript } from "@rb/text/internal";
import type { ToolCall } from "@rb/types";

/** An MCP client puts its own name for the server first: `mcp__rb__read_output`, `rb_read_output`. */
const PREFIXED = /[_.:/-]read_output$/;

/** Whether a call is one of `read_output`. Other servers have a tool of that name too, but theirs takes no handle. */
export const isRestoreCall = ({ name, input }: Pick<ToolCall, "name" | "input">): boolean =>
  name === "read_output" ||
  (PREFIXED.test(name) && isObject(input) && "handle" in input) ||
  callsInScript(name, input).some((inner) => PREFIXED.test(`.${inner.name}`));
