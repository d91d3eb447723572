import type { BashOutput, GrepOutput, WebFetchOutput } from "@anthropic-ai/claude-agent-sdk/sdk-tools";
import { isObject, readTextParts, replaceTextParts } from "@rb/providers/internal";

/** A tool's output whose text can be replaced. `withText` keeps its shape, or the SDK would refuse it. */
export interface EditableOutput {
  readonly text: string;
  withText(text: string): unknown;
}

type Parts = readonly { readonly type?: string }[];

const isParts = (value: unknown): value is Parts =>
  Array.isArray(value) && value.every((part) => typeof part?.type === "string");

const fieldsOf = (value: unknown): Record<string, unknown> => (isObject(value) ? value : {});

function bash(output: Partial<BashOutput>): EditableOutput | undefined {
  const { stdout, stderr } = output;
  // The SDK shows the model something else for each of these.
  if (typeof stdout !== "string" || output.isImage || output.structuredContent || output.persistedOutputPath)
    return undefined;
  return {
    text: [stdout, stderr].filter(Boolean).join("\n"),
    withText: (text) => ({ ...output, stdout: text, stderr: "" }),
  };
}

function field(
  output: Record<string, unknown>,
  name: keyof GrepOutput | keyof WebFetchOutput,
): EditableOutput | undefined {
  const text = output[name];
  return typeof text === "string" ? { text, withText: (shorter) => ({ ...output, [name]: shorter }) } : undefined;
}

function mcp(output: unknown): EditableOutput | undefined {
  if (typeof output === "string" || isParts(output)) {
    const { text, locked } = readTextParts(output);
    return locked ? undefined : { text, withText: (shorter) => replaceTextParts(output, shorter) };
  }
  const { content, structuredContent } = fieldsOf(output);
  const inner = isParts(content) && !structuredContent ? mcp(content) : undefined;
  return inner && { text: inner.text, withText: (text) => ({ ...fieldsOf(output), content: inner.withText(text) }) };
}

/** `Read` is not here: the SDK numbers its lines afterwards, so a cut would put wrong numbers on the rest. */
export function editableOutput(tool: string, output: unknown): EditableOutput | undefined {
  if (tool === "Bash") return bash(fieldsOf(output));
  if (tool === "Grep") return field(fieldsOf(output), "content");
  if (tool === "WebFetch") return field(fieldsOf(output), "result");
  return tool.startsWith("mcp__") ? mcp(output) : undefined;
}

/** The text of any output, for the monitors. Images are not text, and an edit's copy of the old file is not shown. */
export function outputText(tool: string, output: unknown): string {
  if (typeof output === "string" || isParts(output)) return readTextParts(output).text;
  const text: unknown = editableOutput(tool, output)?.text ?? fieldsOf(fieldsOf(output).file).content;
  if (typeof text === "string") return text;
  return (
    JSON.stringify(output, (name, value) => (name === "base64" || name === "originalFile" ? undefined : value)) ?? ""
  );
}

/** Whether the model is shown more than `outputText`: an MCP tool's image, or one that `Read` or `Bash` gave. */
export function hasOtherContent(output: unknown): boolean {
  if (isParts(output)) return readTextParts(output).hasOtherContent ?? false;
  const { content, isImage, file } = fieldsOf(output);
  return Boolean(isImage || fieldsOf(file).base64) || (isParts(content) && hasOtherContent(content));
}
