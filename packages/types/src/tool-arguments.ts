import type { ToolCall } from "./transcript.js";

/** A tool call's arguments: parsed, or the raw text when the model wrote no JSON. */
export function parseArguments(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

const texts = new WeakMap<ToolCall, string>();

/** A tool call's arguments as JSON, or the raw text of a free-form call. */
export function inputText(call: ToolCall): string {
  if (typeof call.input === "string") return call.input;
  const text = texts.get(call) ?? JSON.stringify(call.input) ?? "";
  texts.set(call, text);
  return text;
}
