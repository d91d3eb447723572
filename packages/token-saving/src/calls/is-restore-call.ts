import { isObject, PREFIXED_READ_OUTPUT, READ_OUTPUT } from "@rb/providers/internal";
import { callsInScript } from "@rb/text/internal";
import type { ToolCall } from "@rb/types";

/** Whether a call is one of `read_output`. Other servers have a tool of that name too, but theirs takes no handle. */
export const isRestoreCall = ({ name, input }: Pick<ToolCall, "name" | "input">): boolean =>
  name === READ_OUTPUT ||
  (PREFIXED_READ_OUTPUT.test(name) && isObject(input) && "handle" in input) ||
  callsInScript(name, input).some((inner) => PREFIXED_READ_OUTPUT.test(`.${inner.name}`));
