// The AI SDK's messages: those for the model, and those that a chat interface stores.
import { z } from "zod";
import type { Conversation } from "./conversation.js";
import { content, optional, type Part, textOf, toolCall } from "./fields.js";
import { check, type DocumentFormat, isObject, type Warn } from "./format.js";
import { messagesIn, openMessageList } from "./message-envelope.js";

const message = z.object({ role: z.enum(["system", "user", "assistant", "tool"]), content, parts: optional(content) });

/** Before version 5, `input` was `args` and `output` was `result`. */
const toolPart = z.object({
  toolCallId: z.string(),
  toolName: optional(z.string()),
  input: z.unknown().optional(),
  args: z.unknown().optional(),
  output: z.unknown().optional(),
  result: z.unknown().optional(),
  isError: optional(z.boolean()),
  errorText: optional(z.string()),
  state: optional(z.string()),
});
const typedOutput = z.object({ type: z.string(), value: z.unknown().optional(), reason: optional(z.string()) });

const OWN_PARTS: unknown[] = ["tool-call", "tool-result", "reasoning"];
/** Parts that never reach the model as text. */
const NOT_SENT = /^(data-|source|tool-approval-|custom$|reasoning-file$|step-start$)/;
const DENIED = "The tool call was denied.";

export const isUiMessage = (value: unknown): boolean =>
  isObject(value) &&
  typeof value.role === "string" &&
  Array.isArray(value.parts) &&
  value.parts.every((part) => isObject(part) && typeof part.type === "string");

const hasOwnParts = (value: unknown): boolean =>
  isObject(value) &&
  typeof value.role === "string" &&
  Array.isArray(value.content) &&
  value.content.some((part) => isObject(part) && OWN_PARTS.includes(part.type));

const asText = (value: unknown): string => (typeof value === "string" ? value : (JSON.stringify(value) ?? ""));

const isTool = ({ type = "" }: Part) => !NOT_SENT.test(type) && (type.startsWith("tool-") || type === "dynamic-tool");

function isSigned({ providerOptions, providerMetadata, signature }: Part): boolean {
  const byProvider = providerOptions ?? providerMetadata;
  const fields = isObject(byProvider) ? Object.values(byProvider).filter(isObject) : [];
  return Boolean(signature || fields.some((own) => own.signature || own.redactedData || own.reasoningEncryptedContent));
}

function addModelResult(conversation: Conversation, part: Part, warn: Warn): void {
  const { toolCallId, output, result, isError } = check(toolPart, part, "tool-result");
  if (output === undefined) {
    conversation.result(toolCallId, asText(result), isError);
    return;
  }
  const { type, value, reason = DENIED } = check(typedOutput, output, "tool-result", "output");
  const text = type === "content" ? textOf(check(content, value, "tool-result", "output"), warn) : asText(value);
  conversation.result(toolCallId, type === "execution-denied" ? reason : text, type.startsWith("error"));
}

/** One model call. In a chat interface's message, a tool's part holds its result too. */
function addStep(conversation: Conversation, parts: readonly Part[], model: string | undefined, warn: Warn): void {
  const thoughts = parts.filter(({ type }) => type === "reasoning" || type === "redacted-reasoning");
  const tools = parts
    // The provider runs its own tools inside one model call, so they are no step of the agent's.
    .filter((part) => isTool(part) && part.type !== "tool-result" && !part.providerExecuted)
    .map((part) => ({ ...check(toolPart, part.toolInvocation ?? part, part.type ?? ""), type: part.type ?? "" }));
  const said = parts.filter((part) => !isTool(part) && !thoughts.includes(part) && !NOT_SENT.test(part.type ?? ""));
  conversation.reply({
    text: textOf(said, warn),
    reasoning: thoughts.flatMap(({ text }) => text || []).join("\n"),
    signed: thoughts.some(isSigned),
    toolCalls: tools.map(({ toolCallId, toolName, type, input, args }) =>
      toolCall(toolCallId, toolName ?? type.slice("tool-".length), input ?? args),
    ),
    model,
  });
  for (const { toolCallId, state, output, result, errorText = "" } of tools) {
    if (state === "output-available" || state === "result") conversation.result(toolCallId, asText(output ?? result));
    else if (state === "output-error") conversation.result(toolCallId, errorText, true);
    else if (state === "output-denied") conversation.result(toolCallId, DENIED);
  }
}

function stepsOf(parts: readonly Part[]): Part[][] {
  const steps: Part[][] = [[]];
  for (const part of parts) {
    if (part.type === "step-start") steps.push([]);
    else if (!NOT_SENT.test(part.type ?? "")) steps.at(-1)?.push(part);
  }
  return steps.filter((step) => step.length > 0);
}

export const aiSdk: DocumentFormat = {
  recognises: (value) => messagesIn(value).some((each) => isUiMessage(each) || hasOwnParts(each)),

  read(value, warn) {
    const { conversation, messages, model, finish } = openMessageList(value, warn);
    messages.forEach((given, index) => {
      const { role, content: own, parts = own } = check(message, given, "messages", index);
      const sent = parts.filter(({ type = "" }) => !NOT_SENT.test(type));
      if (role === "assistant") for (const step of stepsOf(parts)) addStep(conversation, step, model, warn);
      else if (role === "tool") for (const part of sent) addModelResult(conversation, part, warn);
      else conversation.prompt(role, textOf(sent, warn));
    });
    return [finish("ai-sdk")];
  },
};
