// An OpenCode session, as `opencode export` prints it. Its database holds the same messages and parts.

import { preview } from "@rb/text";
import type { Usage } from "@rb/types";
import { z } from "zod";
import { AGENTS } from "../agents/known-agents.js";
import type { RecordedMessage } from "../recorded-run.js";
import { Conversation } from "./conversation.js";
import { optional, recorded, time, tokens, toolCall } from "./fields.js";
import { check, type DocumentFormat, isObject, type Warn } from "./format.js";

const text = optional(z.string());

const usage = z
  .object({
    total: tokens,
    input: tokens,
    output: tokens,
    reasoning: tokens,
    cache: optional(z.object({ read: tokens, write: tokens })),
  })
  .transform(({ total, input: fresh, output, reasoning, cache }): Usage | undefined => {
    const { read: cacheRead = 0, write: cacheWrite = 0 } = cache ?? {};
    // Some versions count reasoning within the output, and some beside it. The total shows which.
    const isWithin = total > 0 && total - fresh - cacheRead - cacheWrite === output;
    return recorded({ fresh, cacheRead, cacheWrite, output: isWithin ? output : output + reasoning });
  });

const part = z.object({
  type: z.string(),
  text,
  ignored: optional(z.boolean()),
  synthetic: optional(z.boolean()),
  metadata: optional(z.record(z.string(), z.unknown())),
  tokens: optional(usage),
  tail_start_id: text,
  tool: text,
  callID: text,
  state: optional(
    z.object({
      status: z.string(),
      input: z.unknown().optional(),
      output: text,
      error: text,
      time: optional(z.object({ compacted: time })),
    }),
  ),
});
type Part = z.output<typeof part>;

const message = z.object({
  info: z.object({
    id: text,
    role: z.enum(["user", "assistant"]),
    time: optional(z.object({ created: time, completed: time })),
    modelID: text,
    tokens: optional(usage),
    /** True on the reply that sums up a compacted history. */
    summary: z.unknown().optional(),
  }),
  parts: z.array(part),
});
type Message = z.output<typeof message>;

const session = z.object({ info: z.object({ id: text }), messages: z.array(message) });

const KNOWN_PART = /^(text|reasoning|tool|step-start|step-finish|compaction|file|snapshot|patch|agent|subtask|retry)$/;
const CLEARED = "[Old tool result content cleared]";

const textOf = (parts: readonly Part[], wanted: string) =>
  parts.flatMap(({ type, text, ignored }) => (type === wanted && !ignored && text) || []).join("\n");

const isSigned = ({ type, metadata = {} }: Part) =>
  type === "reasoning" &&
  Object.values(metadata).some((own) => isObject(own) && (own.signature || own.reasoningEncryptedContent));

/** Older versions put several model calls in one message. */
function stepsOf(parts: readonly Part[]): Part[][] {
  const steps: Part[][] = [[]];
  for (const each of parts) {
    if (each.type === "step-start" && steps.at(-1)?.some(({ type }) => type === "step-finish")) steps.push([]);
    steps.at(-1)?.push(each);
  }
  return steps;
}

class SessionReader {
  readonly conversation: Conversation;
  readonly #firstOf = new Map<string | undefined, RecordedMessage | undefined>();
  /** When OpenCode cleared each old result, by its call's id. */
  readonly #clearedAt = new Map<string, number>();
  #nextClearing = Number.POSITIVE_INFINITY;
  #keptFrom: string | undefined;

  readonly #warn: Warn;

  constructor(warn: Warn) {
    this.#warn = warn;
    this.conversation = new Conversation(warn);
  }

  add({ info, parts }: Message): void {
    const { conversation } = this;
    this.#clearResults(info.time?.created ?? 0);
    for (const { type } of parts)
      if (!KNOWN_PART.test(type)) this.#warn(`left out parts of the type "${preview(type, 40)}"`);
    const before = conversation.length;
    const compaction = parts.find(({ type }) => type === "compaction");
    if (compaction) this.#keptFrom = compaction.tail_start_id;
    if (info.role === "user") {
      const fromHarness = parts.every(({ type, synthetic }) => type !== "text" || synthetic);
      conversation.prompt("user", textOf(parts, "text"), { fromHarness });
    } else for (const [index, step] of stepsOf(parts).entries()) this.#addStep(info, step, index);
    this.#firstOf.set(info.id, conversation.messages[before]);
    if (info.summary === true && textOf(parts, "text")) this.#compact(Math.max(0, before - 1));
  }

  #addStep(info: Message["info"], parts: readonly Part[], index: number): void {
    const counted = parts.find(({ type }) => type === "step-finish")?.tokens ?? (index === 0 ? info.tokens : undefined);
    const tools = parts.flatMap(({ type, callID = "", tool = "", state }) =>
      type === "tool" && state ? { callID, tool, state } : [],
    );
    const said = textOf(parts, "text");
    // The request failed, or was stopped before its reply began.
    if (!counted && !said && tools.length === 0) return;
    const { created, completed } = info.time ?? {};
    this.conversation.reply({
      // A fork gives its copies new ids, but keeps their times.
      id: created ? `opencode ${created} ${completed} ${index} ${JSON.stringify(counted)}` : undefined,
      text: said,
      reasoning: textOf(parts, "reasoning"),
      signed: parts.some(isSigned),
      toolCalls: tools.map(({ callID, tool, state }) => toolCall(callID, tool, state.input)),
      model: info.modelID,
      usage: counted,
      time: created,
    });
    for (const { callID, state } of tools) {
      const isError = state.status !== "completed";
      this.conversation.result(callID, (isError ? state.error : state.output) ?? "", isError);
      const cleared = state.time?.compacted;
      if (!cleared) continue;
      this.#clearedAt.set(callID, cleared);
      this.#nextClearing = Math.min(this.#nextClearing, cleared);
    }
  }

  #clearResults(now: number): void {
    if (now < this.#nextClearing) return;
    const due = new Set<string>();
    this.#nextClearing = Number.POSITIVE_INFINITY;
    for (const [id, at] of this.#clearedAt) {
      if (at > now) this.#nextClearing = Math.min(this.#nextClearing, at);
      else if (this.#clearedAt.delete(id)) due.add(id);
    }
    this.conversation.replace(
      this.conversation.messages.map((each) =>
        each.role === "tool" && due.has(each.callId) ? { ...each, text: CLEARED } : each,
      ),
    );
  }

  /** The history becomes the request for a summary, the summary, and any turns that were kept. */
  #compact(requestAt: number): void {
    const { messages } = this.conversation;
    const first = this.#keptFrom === undefined ? undefined : this.#firstOf.get(this.#keptFrom);
    const keptAt = first ? messages.indexOf(first) : -1;
    this.conversation.replace([...messages.slice(requestAt), ...(keptAt < 0 ? [] : messages.slice(keptAt, requestAt))]);
  }
}

export const openCodeExport: DocumentFormat = {
  recognises: (value) =>
    isObject(value) &&
    isObject(value.info) &&
    Array.isArray(value.messages) &&
    (value.messages.length === 0
      ? "projectID" in value.info
      : isObject(value.messages[0]) && "parts" in value.messages[0]),

  read(value, warn) {
    const { info, messages } = check(session, value);
    const reader = new SessionReader(warn);
    for (const each of messages) reader.add(each);
    const { task, calls } = reader.conversation;
    return [{ id: info.id, format: "opencode", agent: AGENTS.openCode.name, task, calls }];
  },
};
