import type { AssistantMessage, TranscriptMessage } from "@rb/types";
import type { SavingInput } from "../saving-input.js";

const USUAL_TOKENS_PER_CHAR = 0.28;
const replyChars = new WeakMap<AssistantMessage, number>();

function charsOfReply(reply: AssistantMessage): number {
  const chars =
    replyChars.get(reply) ??
    reply.toolCalls.reduce(
      (sum, { name, input }) => sum + name.length + (JSON.stringify(input)?.length ?? 0),
      reply.text.length,
    );
  replyChars.set(reply, chars);
  return chars;
}

/** How large the messages are as they would be sent without a new fold. */
export class Sizes {
  readonly tokensPerChar: number;
  readonly #input: SavingInput;
  readonly #textAt: (index: number) => string;

  constructor(input: SavingInput, textAt: (index: number) => string) {
    this.tokensPerChar = input.tokensPerChar ?? USUAL_TOKENS_PER_CHAR;
    this.#input = input;
    this.#textAt = textAt;
  }

  chars(index: number): number {
    const message = this.#input.messages[index] as TranscriptMessage;
    if (this.#input.leftOut?.has(index)) return 0;
    return message.role === "assistant" ? charsOfReply(message) : this.#textAt(index).length;
  }

  thinkingTokens(index: number): number {
    const { leftOut, withoutThinking, thinkingTokens } = this.#input;
    return leftOut?.has(index) || withoutThinking?.has(index) ? 0 : (thinkingTokens?.get(index) ?? 0);
  }

  /** Of the messages from `start` to before `end`, with their thinking. */
  tokens(start: number, end: number): number {
    let tokens = 0;
    for (let index = start; index < end; index++)
      tokens += this.chars(index) * this.tokensPerChar + this.thinkingTokens(index);
    return tokens;
  }
}
