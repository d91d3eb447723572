import type { SavingInput } from "@rb/token-saving";
import type { TranscriptMessage } from "@rb/types";

type History = Pick<SavingInput, "messages" | "shortened" | "thinkingTokens">;

/** The saver knows a message by its identity, so each is emptied once. */
const emptied = new WeakMap<TranscriptMessage, TranscriptMessage>();

function empty(message: TranscriptMessage): TranscriptMessage {
  if (message.role === "tool") return { role: "tool", callId: message.callId, text: "", locked: true };
  if (message.role !== "assistant") return message;
  const toolCalls = message.toolCalls.map((call) => ({ ...call, input: "" }));
  return { role: "assistant", text: "", toolCalls, hasOtherContent: true };
}

/**
 * A history as the model still reads it after the provider's own summary, which stands at `readFrom`. The steps before
 * that keep their places but weigh nothing, so the saver neither folds them nor points the model at them.
 */
export function stillRead(history: History, readFrom: number): History {
  if (readFrom === 0) return history;
  const fromThere = <Value>(byIndex: ReadonlyMap<number, Value> = new Map()) =>
    new Map([...byIndex].filter(([index]) => index >= readFrom));
  return {
    messages: history.messages.map((message, index) => {
      if (index >= readFrom) return message;
      if (!emptied.has(message)) emptied.set(message, empty(message));
      return emptied.get(message) ?? message;
    }),
    shortened: fromThere(history.shortened),
    thinkingTokens: fromThere(history.thinkingTokens),
  };
}
