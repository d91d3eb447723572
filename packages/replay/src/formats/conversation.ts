import type { Usage } from "@rb/types";
import { MAX_CALLS } from "../files/limits.js";
import { LimitError } from "../files/transcript-error.js";
import type { RecordedCall, RecordedMessage, RecordedToolCall } from "../recorded-run.js";
import type { Warn } from "./format.js";

/** A reply, or a piece of one. */
export interface ReplyPiece {
  /** Pieces that follow each other with the same key are one model call. */
  readonly key?: string | undefined;
  readonly text?: string | undefined;
  readonly reasoning?: string | undefined;
  readonly toolCalls?: readonly RecordedToolCall[] | undefined;
  /** It holds signed thinking. */
  readonly signed?: boolean | undefined;
  /** It holds the provider's own summary of all before it. */
  readonly compacts?: boolean | undefined;
  /** It is in the history, but no model call of this run made it. */
  readonly copied?: boolean | undefined;
  readonly model?: string | undefined;
  readonly usage?: Usage | undefined;
  readonly isSideCall?: boolean | undefined;
  /** The same in every copy of this call. */
  readonly id?: string | undefined;
  readonly time?: number | undefined;
}

/** A call while its recording is being read. */
export type OpenCall = { -readonly [Field in keyof RecordedCall]: RecordedCall[Field] };

interface OpenReply {
  readonly key: string | undefined;
  readonly message: {
    role: "assistant";
    text: string;
    reasoning?: string;
    toolCalls: RecordedToolCall[];
    hasSignedThinking?: boolean;
    compacts?: boolean;
    hasOtherContent?: boolean;
  };
  readonly call: OpenCall;
  readonly unanswered: Set<string>;
  /** Where its next result goes. */
  resultsEnd: number;
}

const joined = (first: string | undefined, second: string) => (first ? `${first}\n${second}` : second);

/** Gathers a recording's events into the requests that its agent sent. */
export class Conversation {
  readonly calls: OpenCall[] = [];

  /** The last thing that the user said before the first call. */
  task: string | undefined;
  readonly #warn: Warn;
  readonly #callIds = new Set<string>();
  readonly #waiting: Map<string, { text: string; isError: boolean }> | undefined;
  #history: RecordedMessage[] = [];
  #firstSigned = Number.POSITIVE_INFINITY;
  #latest: OpenReply | undefined;

  /** With `resultsMayLead`, a result that comes before its call waits for it. */
  constructor(warn: Warn, { resultsMayLead = false } = {}) {
    this.#warn = warn;
    if (resultsMayLead) this.#waiting = new Map();
  }

  get hasWaitingResults(): boolean {
    return Boolean(this.#waiting?.size);
  }

  get length(): number {
    return this.#history.length;
  }

  /** The history as it stands. It grows, until it is replaced. */
  get messages(): readonly RecordedMessage[] {
    return this.#history;
  }

  /** The ids of the latest reply's tool calls that have no result yet. */
  get unanswered(): ReadonlySet<string> {
    return this.#latest?.unanswered ?? new Set();
  }

  prompt(role: "system" | "user", text: string, { fromHarness = false } = {}): void {
    if (role === "user" && !fromHarness && this.calls.length === 0) this.task = text;
    this.#history.push({ role, text });
  }

  reply(piece: ReplyPiece): void {
    const continues = piece.key !== undefined && piece.key === this.#latest?.key;
    const { message, call, unanswered } = continues && this.#latest ? this.#latest : this.#open(piece);
    if (piece.text) message.text = joined(message.text, piece.text);
    if (piece.reasoning) message.reasoning = joined(message.reasoning, piece.reasoning);
    for (const toolCall of piece.toolCalls ?? []) {
      message.toolCalls.push(toolCall);
      unanswered.add(toolCall.id);
      this.#callIds.add(toolCall.id);
      const early = this.#waiting?.get(toolCall.id);
      this.#waiting?.delete(toolCall.id);
      if (early) this.result(toolCall.id, early.text, early.isError);
    }
    if (piece.compacts) Object.assign(message, { compacts: true, hasOtherContent: true });
    if (piece.signed) {
      message.hasSignedThinking = true;
      this.#firstSigned = Math.min(this.#firstSigned, call.length);
    }
    // A streamed reply repeats its usage, and the latest count is the whole one.
    if (piece.usage) call.usage = piece.usage;
    call.model ??= piece.model;
    if (piece.id) call.id ??= piece.id;
    if (piece.isSideCall) call.isSideCall = true;
    if (Number.isNaN(piece.time)) this.#warn("left out times that are not ISO 8601");
    else call.time ??= piece.time;
  }

  /** Adds a result straight after its call's other results, where a provider wants it, even if text came between. */
  result(callId: string, text: string, isError = false): void {
    if (!this.#callIds.has(callId)) {
      if (this.#waiting?.set(callId, { text, isError })) return;
      this.#warn("a tool result answers no recorded call, so a call may be missing");
    }
    const message: RecordedMessage = { role: "tool", callId, text, ...(isError && { isError }) };
    if (this.#latest?.unanswered.delete(callId)) this.#history.splice(this.#latest.resultsEnd++, 0, message);
    else this.#history.push(message);
  }

  /** Goes on from the first `length` messages, as after a compaction or a rewind. Earlier calls keep their requests. */
  rewind(length: number): void {
    this.replace(this.#history.slice(0, length));
  }

  /** Goes on from another history, which the agent made by trimming or editing its own. */
  replace(messages: readonly RecordedMessage[]): void {
    this.#history = [...messages];
    const signed = messages.findIndex((message) => message.role === "assistant" && message.hasSignedThinking);
    this.#firstSigned = signed < 0 ? Number.POSITIVE_INFINITY : signed;
    this.#latest = undefined;
  }

  /** Bills a call that the harness made for itself with the agent's latest. */
  addSideCall(model: string | undefined, usage: Usage | undefined): void {
    const call = this.calls.findLast((each) => each.usage);
    if (!usage) return;
    if (!call?.usage) this.#warn("left out the usage of a call that the harness made before the agent's first");
    else call.usage = { ...call.usage, extraCalls: [...(call.usage.extraCalls ?? []), { model, usage }] };
  }

  #open({ key, copied }: ReplyPiece): OpenReply {
    // A call that hands the turn back, such as `finish`, is answered by the user.
    if (this.#latest?.unanswered.size && this.#history.at(-1)?.role !== "user")
      this.#warn("the model was called again while a tool call had no result, so a result may be missing");
    const message: OpenReply["message"] = { role: "assistant", text: "", toolCalls: [] };
    const { length } = this.#history;
    const call = { history: this.#history, length, reply: message, bound: this.#firstSigned < length };
    if (!copied && this.calls.push(call) > MAX_CALLS) {
      throw new LimitError(`over the limit of ${MAX_CALLS} model calls a run`);
    }
    this.#latest = { key, message, call, unanswered: new Set(), resultsEnd: this.#history.push(message) };
    return this.#latest;
  }
}
