import { AIMessage, type BaseMessage, HumanMessage, ToolMessage } from "@langchain/core/messages";
import { FakeListChatModel } from "@langchain/core/utils/testing";
import { type RecordedMessage, type RecordedRun, Replayer } from "@rb/replay";
import { compressToolOutput, type SavingMode } from "@rb/token-saving";
import { type ModelMessage, pruneMessages } from "ai";
import { ClearToolUsesEdit, countTokensApproximately } from "langchain";

/** Gives the request that would have been sent for each call of a run. */
export type Policy = (run: RecordedRun) => Promise<RecordedMessage[][]>;

const eachRequest =
  (change: (request: RecordedMessage[]) => RecordedMessage[]): Policy =>
  async ({ calls }) =>
    calls.map(({ history, length }) => change(history.slice(0, length)));

export const unchanged = eachRequest((request) => request);

/** The whole pipeline with its defaults, so rb's own notes are paid for. */
export const rb = (mode: SavingMode, priceAs: string | undefined): Policy => {
  const replayer = new Replayer({ priceAs, tokenSaving: { mode } });
  return async (run) => {
    const requests: RecordedMessage[][] = [];
    await replayer.replay(run, ({ sent }) => void requests.push(sent()));
    return requests;
  };
};

function allButLast(count: number, shorten: (text: string) => string): Policy {
  const shortened = new WeakMap<RecordedMessage, RecordedMessage>();
  return eachRequest((request) => {
    let old = request.filter(({ role }) => role === "tool").length - count;
    return request.map((message) => {
      if (message.role !== "tool" || old-- <= 0) return message;
      if (!shortened.has(message)) shortened.set(message, { ...message, text: shorten(message.text) });
      return shortened.get(message) as RecordedMessage;
    });
  });
}

export const headAndTail = allButLast(2, (text) => compressToolOutput(text));
export const masking = allButLast(10, (text) => (text.length <= 40 ? text : "[old output omitted]"));

function toLangChain(message: RecordedMessage): BaseMessage {
  if (message.role === "tool") return new ToolMessage({ content: message.text, tool_call_id: message.callId });
  if (message.role !== "assistant") return new HumanMessage(message.text);
  const calls = message.toolCalls.map(({ id, name, input }) => ({
    id,
    name,
    args: typeof input === "object" && input ? input : { input },
  }));
  return new AIMessage({ content: message.text, tool_calls: calls });
}

/** LangChain's edit changes the stored history, so what it cleared stays cleared. */
const clearToolUses =
  (config?: ConstructorParameters<typeof ClearToolUsesEdit>[0]): Policy =>
  async ({ calls }) => {
    const edit = new ClearToolUsesEdit(config);
    const model = new FakeListChatModel({ responses: [] });
    const stored = new Map<RecordedMessage, BaseMessage>();
    const sizes = new WeakMap<BaseMessage, number>();
    const sizeOf = (message: BaseMessage): number =>
      sizes.get(message) ?? (sizes.set(message, countTokensApproximately([message])).get(message) as number);
    const countTokens = (messages: BaseMessage[]): number =>
      messages.reduce((sum, message) => sum + sizeOf(message), 0);
    const requests: RecordedMessage[][] = [];
    for (const { history, length } of calls) {
      const request = history.slice(0, length);
      const messages = request.map((message) => stored.get(message) ?? toLangChain(message));
      await edit.apply({ messages, model, countTokens });
      if (messages.length !== length) throw new Error("ClearToolUsesEdit removed a result that has no call.");
      requests.push(
        request.map((message, index) => {
          const edited = messages[index] as BaseMessage;
          stored.set(message, edited);
          return message.role === "tool" && edited.content !== message.text
            ? { ...message, text: edited.text }
            : message;
        }),
      );
    }
    return requests;
  };

function toAiSdk(message: RecordedMessage): ModelMessage {
  if (message.role === "tool") {
    return {
      role: "tool",
      content: [{ type: "tool-result", toolCallId: message.callId, toolName: "", output: { type: "text", value: "" } }],
    };
  }
  if (message.role !== "assistant") return { role: "user", content: message.text };
  const calls = message.toolCalls.map(({ id, name, input }) => ({
    type: "tool-call" as const,
    toolCallId: id,
    toolName: name,
    input,
  }));
  return { role: "assistant", content: [{ type: "text", text: message.text }, ...calls] };
}

/** The AI SDK's helper removes old calls together with their results. */
const prune = (lastMessages: number): Policy =>
  eachRequest((request) => {
    const pruned = pruneMessages({
      messages: request.map(toAiSdk),
      toolCalls: `before-last-${lastMessages}-messages`,
      emptyMessages: "keep",
    });
    return request.flatMap((message, index): RecordedMessage[] => {
      const { content } = pruned[index] as ModelMessage;
      if (message.role === "tool") return content.length > 0 ? [message] : [];
      if (message.role !== "assistant" || typeof content === "string") return [message];
      const toolCalls = message.toolCalls.filter(({ id }) =>
        content.some((part) => part.type === "tool-call" && part.toolCallId === id),
      );
      return [toolCalls.length === message.toolCalls.length ? message : { ...message, toolCalls }];
    });
  });

export const POLICIES: Record<string, Policy> = {
  "rb `auto`": rb("auto", "claude-sonnet-4-6"),
  "rb `append-only`": rb("append-only", "claude-sonnet-4-6"),
  "Classic head and tail": headAndTail,
  "Masking all but the last ten": masking,
  "`ClearToolUsesEdit`, defaults": clearToolUses(),
  "`ClearToolUsesEdit`, from 20,000 tokens": clearToolUses({ trigger: { tokens: 20_000 } }),
  "`pruneMessages`, last 2 messages": prune(2),
  "`pruneMessages`, last 20 messages": prune(20),
};
