import { RbError, type ToolCall, type ToolMessage } from "@rb/types";
import { beforeDeadline } from "@rb/types/internal";
import type { Compressor } from "../options.js";
import { footer, type Restore } from "../restore/footer.js";
import { handleOf } from "../restore/handle-of.js";

const COMPRESSOR_MS = 5000;

/** The text to send by the user's own compressor. Undefined when it leaves the result to rb. */
export async function askCompressor(
  compressor: Compressor,
  result: ToolMessage,
  call: ToolCall | undefined,
  restore: Restore,
): Promise<string | undefined> {
  const output = {
    text: result.text,
    toolName: call?.name ?? "",
    toolInput: call?.input,
    isError: result.isError ?? false,
  };
  const body = await beforeDeadline("compressor", COMPRESSOR_MS, () => compressor(output));
  if (body == null) return undefined;
  if (typeof body !== "string")
    throw new RbError(`compressor must return a string or undefined, not a value of type ${typeof body}.`);
  const text = body.toWellFormed() + footer(handleOf(result), restore);
  return text.length < result.text.length ? text : result.text;
}
