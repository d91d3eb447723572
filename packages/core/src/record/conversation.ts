import { hashText } from "@rb/text/internal";
import { isRestoreCall } from "@rb/token-saving/internal";
import type { AssistantMessage, ToolCall, TranscriptMessage } from "@rb/types";
import { inputText } from "@rb/types/internal";

/** A message with what is worked out from it, once. */
export interface Turn {
  readonly message: TranscriptMessage;
  /** Names the message by its content, so that an edit finds it wherever it has moved. */
  readonly key: string;
  readonly chars: number;
  /** The characters of this message and all before it. */
  readonly charsSoFar: number;
  /** The same, without the `read_output` calls and results that only rb's cuts brought about. */
  readonly ownCharsSoFar: number;
  /** The index of the newest assistant message up to here, or -1. */
  readonly replyIndex: number;
  /** The index of the newest reply up to here that holds the provider's own summary, or 0. */
  readonly summaryIndex: number;
}

const callChars = (calls: readonly ToolCall[]): number =>
  calls.reduce((chars, call) => chars + call.name.length + inputText(call).length, 0);

export const charsOf = (message: TranscriptMessage): number =>
  message.text.length + (message.role === "assistant" ? callChars(message.toolCalls) : 0);

/** A run's messages as last seen. It is only a cache: each message is hashed and measured when it first appears. */
export class Conversation {
  /** An unchanged message keeps its identity here, whatever object the adapter passes for it. */
  readonly messages: TranscriptMessage[] = [];
  readonly turns: Turn[] = [];
  /** Counts the times that the history was trimmed, rewound or rewritten. */
  generation = 0;
  /** Counts every change other than appending, so also a new system prompt. */
  revision = 0;
  /** Whether any reply so far was suspended. Few runs have one, and the others need not look. */
  wasSuspended = false;
  readonly #indexByKey = new Map<string, number>();
  readonly #copies = new Map<string, number>();

  /** Between the system prompt and this index, the provider has put its own summary in place of the messages. */
  get readFrom(): number {
    return this.turns.at(-1)?.summaryIndex ?? 0;
  }

  indexOf(key: string): number | undefined {
    return this.#indexByKey.get(key);
  }

  keyAt(index: number): string {
    return this.turns[index]?.key ?? "";
  }

  /** Many replies have no text, and so no key of their own that would outlast trimming. Their first result has one. */
  replyKeyAt(index: number): string {
    return this.keyAt(this.messages[index + 1]?.role === "tool" ? index + 1 : index);
  }

  signedReplies(): number[] {
    return this.messages.flatMap((message, index) =>
      message.role === "assistant" && message.hasSignedThinking ? index : [],
    );
  }

  /** The steps that can be left out and whose results are all among `indexes`: each a reply's index, then its results'. */
  wholeSteps(indexes: readonly number[]): [number, ...number[]][] {
    const named = new Set(indexes);
    const steps: [number, ...number[]][] = [];
    for (const at of new Set(indexes.map((index) => this.turns[index]?.replyIndex ?? -1))) {
      const reply = this.replyAt(at);
      if (!reply || reply.hasOtherContent || reply.suspended || reply.toolCalls.length === 0) continue;
      const results = new Map<number, string>();
      for (let index = at + 1; this.turns[index]?.replyIndex === at; index++) {
        const message = this.messages[index];
        if (message?.role === "tool") results.set(index, message.callId);
      }
      const [answered, asked] = [new Set(results.values()), new Set(reply.toolCalls.map(({ id }) => id))];
      const isWhole = answered.size === asked.size && [...results].every(([i, id]) => named.has(i) && asked.has(id));
      if (isWhole) steps.push([at, ...results.keys()]);
    }
    return steps;
  }

  /** The assistant message that the message at `index` follows, or is. */
  replyAt(index: number): AssistantMessage | undefined {
    return this.messages[this.turns[index]?.replyIndex ?? -1] as AssistantMessage | undefined;
  }

  /** Takes in the newest request. Gives the number of leading messages that are as they were. */
  update(request: readonly TranscriptMessage[]): number {
    const known = this.messages;
    let unchanged = 0;
    while (unchanged < known.length && known[unchanged] === request[unchanged]) unchanged++;
    const suspends =
      this.wasSuspended || request.slice(unchanged).some((each) => each.role === "assistant" && each.suspended);
    const incoming = suspends ? lockSuspended(request) : request;
    if (suspends) unchanged = 0;
    while (unchanged < known.length && isSame(known[unchanged], incoming[unchanged])) unchanged++;
    let messages = incoming;
    if (unchanged < known.length) {
      messages = incoming.map((message, i) => (isSame(known[i], message) ? (known[i] as TranscriptMessage) : message));
      // A system prompt that is built anew for each call leaves the run itself as it was.
      if (
        known.some(
          (message, i) => message !== messages[i] && !(message.role === "system" && messages[i]?.role === "system"),
        )
      ) {
        this.generation++;
      }
      this.#forgetFrom(unchanged);
    }
    for (let index = known.length; index < messages.length; index++) this.#add(messages[index] as TranscriptMessage);
    return unchanged;
  }

  #forgetFrom(index: number): void {
    this.revision++;
    this.messages.length = index;
    for (const { key } of this.turns.splice(index)) {
      const content = key.slice(0, key.lastIndexOf("#"));
      const copies = (this.#copies.get(content) ?? 1) - 1;
      if (copies > 0) this.#copies.set(content, copies);
      else this.#copies.delete(content);
      this.#indexByKey.delete(key);
    }
  }

  #add(message: TranscriptMessage): void {
    const index = this.messages.length;
    const before = this.turns.at(-1);
    const chars = charsOf(message);
    const content = contentKey(message, before?.message);
    // Some providers reuse call ids, so equal messages are told apart by their order.
    const copy = this.#copies.get(content) ?? 0;
    const key = `${content}#${copy}`;
    this.turns.push({
      message,
      key,
      chars,
      charsSoFar: (before?.charsSoFar ?? 0) + chars,
      ownCharsSoFar: (before?.ownCharsSoFar ?? 0) + chars - restoreChars(message, this.replyAt(index - 1)),
      replyIndex: message.role === "assistant" ? index : (before?.replyIndex ?? -1),
      summaryIndex: message.role === "assistant" && message.compacts ? index : (before?.summaryIndex ?? 0),
    });
    this.messages.push(message);
    if (message.role === "assistant" && message.suspended) this.wasSuspended = true;
    this.#copies.set(content, copy + 1);
    this.#indexByKey.set(key, index);
  }
}

function lockSuspended(messages: readonly TranscriptMessage[]): TranscriptMessage[] {
  let suspended = false;
  return messages.map((message) => {
    if (message.role === "assistant") suspended = message.suspended ?? false;
    return suspended && message.role === "tool" ? { ...message, locked: true } : message;
  });
}

function restoreChars(message: TranscriptMessage, reply: AssistantMessage | undefined): number {
  if (message.role === "assistant") return callChars(message.toolCalls.filter(isRestoreCall));
  const restored =
    message.role === "tool" && reply?.toolCalls.some((call) => call.id === message.callId && isRestoreCall(call));
  return restored ? message.text.length : 0;
}

const hashes = new WeakMap<TranscriptMessage, string>();

function hashOf(message: TranscriptMessage): string {
  const hash = hashes.get(message) ?? hashText(message.text);
  hashes.set(message, hash);
  return hash;
}

/** Stored records hold these keys, so they can never change. */
function contentKey(message: TranscriptMessage, before: TranscriptMessage | undefined): string {
  if (message.role === "tool") return `tool:${message.callId}:${hashOf(message)}`;
  if (message.role === "assistant" || !before || before.role === "system") return `${message.role}:${hashOf(message)}`;
  // Users repeat themselves ("continue"), and so does a harness that ends each request with a reminder. What a copy
  // follows tells it from the others, even when those are trimmed.
  return `${message.role}:${hashOf(message)}:${before.role === "tool" ? `${before.callId}:` : ""}${hashOf(before)}`;
}

function isSame(a: TranscriptMessage | undefined, b: TranscriptMessage | undefined): boolean {
  if (a === b) return true;
  if (!a || !b || a.role !== b.role || a.text !== b.text) return false;
  if (a.role === "tool" && b.role === "tool") return a.callId === b.callId && !a.locked === !b.locked;
  if (a.role !== "assistant" || b.role !== "assistant") return true;
  return (
    !a.hasSignedThinking === !b.hasSignedThinking &&
    a.toolCalls.length === b.toolCalls.length &&
    a.toolCalls.every(({ id, name }, i) => id === b.toolCalls[i]?.id && name === b.toolCalls[i]?.name)
  );
}
