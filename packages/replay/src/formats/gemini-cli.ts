// A chat of Gemini CLI: one JSON document in older versions, and a log of messages and patches in newer ones.
import { geminiFormat } from "@rb/providers";
import { preview } from "@rb/text";
import { z } from "zod";
import { AGENTS } from "../agents/known-agents.js";
import type { RecordedMessage } from "../recorded-run.js";
import { Conversation } from "./conversation.js";
import { optional, recorded, time, tokens, toolCall } from "./fields.js";
import { check, type DocumentFormat, type FoundRun, isObject, type LogFormat, type Warn } from "./format.js";

const text = optional(z.string());

const part = z.preprocess(
  (value) => (typeof value === "string" ? { text: value } : value),
  z.object({
    text,
    thought: optional(z.boolean()),
    functionCall: optional(z.object({ id: text, name: z.string(), args: z.unknown().optional() })),
    functionResponse: optional(z.object({ id: text, response: z.unknown().optional() })),
  }),
);
const parts = z.preprocess((value) => (value == null ? [] : [value].flat()), z.array(part));
type Parts = z.output<typeof parts>;

const message = z.object({
  id: z.string(),
  type: z.string(),
  timestamp: time,
  content: parts,
  model: text,
  thoughts: optional(z.array(z.object({ subject: text, description: text }))),
  tokens: optional(z.object({ input: tokens, output: tokens, cached: tokens, thoughts: tokens, tool: tokens })),
  toolCalls: optional(
    z.array(z.object({ id: z.string(), name: z.string(), args: z.unknown().optional(), status: text, result: parts })),
  ),
});
type Message = z.output<typeof message>;

const update = z.object({ content: parts, toolCalls: optional(z.array(z.object({ result: parts }))) });
const ids = optional(z.array(z.string()));
const patch = update.extend({ updates: optional(z.array(update)), removeIds: ids, orderIds: ids });
const header = z.object({ sessionId: text, messages: optional(z.array(message)) });

/** What the CLI shows its user, and not the model. */
const NOTICES = ["info", "warning", "error"];
const FROM_HARNESS = /^\s*<(session_context|state_snapshot)>/;

const saidIn = (given: Parts) => given.flatMap(({ text, thought }) => (thought ? [] : text || [])).join("\n");

function resultsIn(given: Parts): { id: string | undefined; text: string; isError: boolean }[] {
  return given.flatMap(({ functionResponse: answer }) => {
    if (!answer) return [];
    const { output, error } = isObject(answer.response) ? answer.response : {};
    const value = output ?? error ?? answer.response;
    const text = typeof value === "string" ? value : (JSON.stringify(value) ?? "");
    return { id: answer.id, text, isError: error !== undefined };
  });
}

/** Builds the requests from a chat's messages and edits, in order. */
class ChatHistory {
  readonly conversation: Conversation;
  /** What each of the chat's messages added to the history. */
  #added = new Map<string, readonly RecordedMessage[]>();

  readonly #warn: Warn;

  constructor(warn: Warn) {
    this.#warn = warn;
    this.conversation = new Conversation(warn);
  }

  add(given: Message): void {
    const { conversation } = this;
    const before = conversation.length;
    if (given.type === "gemini") this.#addReply(given);
    else if (given.type === "user") {
      // Newer versions repeat the results that the reply before already holds.
      for (const { id = "", text, isError } of resultsIn(given.content))
        if (conversation.unanswered.has(id)) conversation.result(id, text, isError);
      const said = saidIn(given.content);
      // A command such as /stats is the CLI's own.
      if (said && !/^[/?]\S*\s*$/.test(said))
        conversation.prompt("user", said, { fromHarness: FROM_HARNESS.test(said) });
    } else if (!NOTICES.includes(given.type)) this.#warn(`left out messages of the type "${preview(given.type, 40)}"`);
    this.#added.set(given.id, conversation.messages.slice(before));
  }

  rewindTo(id: string): void {
    const order = [...this.#added.keys()];
    this.edit([], order.slice(0, Math.max(0, order.indexOf(id))));
  }

  patch({ updates = [], removeIds, orderIds = [], ...own }: z.output<typeof patch>): void {
    const moved = new Set([...(removeIds ?? []), ...orderIds]);
    this.edit([own, ...updates], [...[...this.#added.keys()].filter((id) => !moved.has(id)), ...orderIds]);
  }

  /** Keeps the messages in `order`, and gives old results the texts that the CLI has shortened them to. */
  edit(updates: readonly z.output<typeof update>[], order: readonly string[]): void {
    const given = updates.flatMap(({ content, toolCalls = [] }) => [
      ...toolCalls.flatMap(({ result }) => result),
      ...content,
    ]);
    const texts = new Map(resultsIn(given).map(({ id, text }) => [id, text]));
    const edited = (each: RecordedMessage) => {
      const text = (each.role === "tool" && texts.get(each.callId)) || each.text;
      return text === each.text ? each : { ...each, text };
    };
    this.#added = new Map(order.map((id) => [id, this.#added.get(id)?.map(edited) ?? []]));
    const history = [...this.#added.values()].flat();
    const { messages } = this.conversation;
    if (history.length !== messages.length || history.some((each, index) => each !== messages[index]))
      this.conversation.replace(history);
  }

  #addReply({ id, content, thoughts = [], tokens, toolCalls, model, timestamp }: Message): void {
    const calls =
      toolCalls ?? content.flatMap(({ functionCall: call }) => (call ? { ...call, id: call.id ?? id } : []));
    const counts = tokens && {
      promptTokenCount: tokens.input,
      cachedContentTokenCount: tokens.cached,
      toolUsePromptTokenCount: tokens.tool,
      candidatesTokenCount: tokens.output,
      thoughtsTokenCount: tokens.thoughts,
    };
    this.conversation.reply({
      id: `gemini ${id} ${timestamp}`,
      // The CLI writes some of the model's turns itself, such as its thanks for a summary.
      copied: !tokens && !model,
      text: saidIn(content),
      reasoning: thoughts
        .map(({ subject, description }) => [subject, description].filter(Boolean).join(": "))
        .join("\n"),
      toolCalls: calls.map((call) => toolCall(call.id, call.name, call.args)),
      model,
      usage: recorded(geminiFormat.readUsage(counts)),
      time: timestamp,
    });
    for (const { id: callId, status, result } of toolCalls ?? []) {
      const results = resultsIn(result);
      const own = results.find((each) => each.id === callId) ?? results[0];
      if (result.length > 0)
        this.conversation.result(callId, own?.text ?? saidIn(result), own?.isError || status === "error");
    }
  }
}

/** A message is written again each time that it grows, so the history is built once the whole log has been read. */
class ChatReader {
  id: string | undefined;
  readonly #messages = new Map<string, Message>();
  readonly #events: ((history: ChatHistory) => void)[] = [];

  add(line: Record<string, unknown>): void {
    const { $rewindTo: rewindTo, $patch: patched, $set: set } = line;
    if (typeof rewindTo === "string") this.#events.push((history) => history.rewindTo(rewindTo));
    else if (patched) {
      const change = check(patch, patched, "$patch");
      this.#events.push((history) => history.patch(change));
    } else if ("id" in line) this.#addMessage(check(message, line));
    else {
      const { sessionId, messages } = set ? check(header, set, "$set") : check(header, line);
      this.id ??= sessionId;
      for (const each of messages ?? []) if (!this.#messages.has(each.id)) this.#addMessage(each);
      if (set && messages)
        this.#events.push((history) =>
          history.edit(
            messages,
            messages.map(({ id }) => id),
          ),
        );
    }
  }

  finish(warn: Warn, isFirst = true): FoundRun {
    const history = new ChatHistory(warn);
    for (const event of this.#events) event(history);
    const { task, calls } = history.conversation;
    return {
      id: this.id,
      format: "gemini-cli",
      part: isFirst ? undefined : this.id,
      agent: AGENTS.gemini.name,
      task,
      calls,
    };
  }

  #addMessage(given: Message): void {
    const { id } = given;
    if (!this.#messages.has(id)) this.#events.push((history) => history.add(this.#messages.get(id) ?? given));
    this.#messages.set(id, given);
  }
}

const isHeader = (value: unknown): value is Record<string, unknown> =>
  isObject(value) && typeof value.sessionId === "string" && "projectHash" in value;

export const geminiChat: DocumentFormat = {
  recognises: (value) => isHeader(value) && Array.isArray(value.messages) && value.messages.length > 0,
  read(value, warn) {
    const chat = new ChatReader();
    chat.add(value as Record<string, unknown>);
    return [chat.finish(warn)];
  },
};

export const geminiLog: LogFormat = {
  recognises: (line) => isHeader(line) || (isObject(line) && line.type === "gemini" && "id" in line),
  open(warn) {
    const chats = [new ChatReader()];
    return {
      add(given) {
        const line = check(z.looseObject({}), given);
        const known = chats.at(-1)?.id;
        if (isHeader(line) && known !== undefined && known !== line.sessionId) chats.push(new ChatReader());
        chats.at(-1)?.add(line);
      },
      finish: () => chats.map((chat, index) => chat.finish(warn, index === 0)),
    };
  },
};
