// A session of the pi coding agent: a tree of entries, each of which names its parent.
import { z } from "zod";
import { AGENTS } from "../agents/known-agents.js";
import type { RecordedMessage } from "../recorded-run.js";
import { Conversation } from "./conversation.js";
import { content, optional, recorded, textOf, time, tokens, toolCall } from "./fields.js";
import { check, type FoundRun, isObject, type LogFormat, type Warn } from "./format.js";

const text = optional(z.string());
const usage = optional(
  z
    .object({ input: tokens, output: tokens, cacheRead: tokens, cacheWrite: tokens, cacheWrite1h: tokens })
    .transform(({ input: fresh, cacheWrite1h, ...counts }) =>
      recorded({
        fresh,
        ...counts,
        ...(cacheWrite1h > 0 && { cacheWrite1h: Math.min(cacheWrite1h, counts.cacheWrite) }),
      }),
    ),
);

const message = z.object({
  role: z.string(),
  content,
  sections: optional(z.record(z.string(), text)),
  model: text,
  usage,
  stopReason: text,
  toolCallId: text,
  isError: optional(z.boolean()),
  command: text,
  output: text,
  excludeFromContext: optional(z.boolean()),
  summary: text,
});

const entry = z.object({
  type: z.string(),
  id: text,
  /** Null at a root. Version 1 has no tree, and leaves it out. */
  parentId: z.string().nullish(),
  timestamp: time,
  message: optional(message),
  parentSession: text,
  summary: text,
  firstKeptEntryId: text,
  targetId: text,
  replacement: z.unknown().optional(),
  content: z.unknown().optional(),
  model: text,
  usage,
});
type Entry = z.output<typeof entry>;

const toolUse = z.object({ id: z.string(), name: z.string(), arguments: z.unknown().optional() });

/** The history after an entry, and the message that it added. */
interface Place {
  readonly history: readonly RecordedMessage[];
  readonly length: number;
  readonly added: RecordedMessage | undefined;
}

class SessionReader {
  readonly #header: Entry | undefined;
  readonly #warn: Warn;
  readonly #conversation: Conversation;
  readonly #places = new Map<string, Place>();
  #leaf: string | undefined;
  #model: string | undefined;

  constructor(header: Entry | undefined, warn: Warn) {
    this.#header = header;
    this.#warn = warn;
    this.#conversation = new Conversation(warn);
  }

  add(line: Entry): void {
    const conversation = this.#conversation;
    if (line.parentId === null && this.#leaf) conversation.rewind(0);
    const parent = line.parentId && line.parentId !== this.#leaf ? this.#places.get(line.parentId) : undefined;
    if (parent) conversation.replace(parent.history.slice(0, parent.length));
    const before = conversation.length;
    if (line.message?.role === "assistant") this.#addReply(line, line.message);
    else if (line.message) this.#addMessage(line.message);
    else if (line.type === "compaction") this.#compact(line);
    else if (line.type === "context_edit") this.#edit(line);
    else if (line.type === "branch_summary") this.#addAside(line.summary ?? "");
    else if (line.type === "custom_message")
      this.#addAside(textOf(check(content, line.content, "content"), this.#warn));
    // A summary, or a request that only keeps the cache warm.
    conversation.addSideCall(line.model ?? this.#model, line.usage);
    this.#leaf = line.id;
    const { messages: history, length } = conversation;
    if (line.id) this.#places.set(line.id, { history, length, added: history[before] });
  }

  finish(isFirst: boolean): FoundRun {
    const { id, parentSession } = this.#header ?? {};
    const { task, calls } = this.#conversation;
    const forkedFrom = /([^_/\\]+)\.jsonl$/.exec(parentSession ?? "")?.[1];
    return { id, format: "pi", part: isFirst ? undefined : id, agent: AGENTS.pi.name, task, calls, forkedFrom };
  }

  #addAside(said: string): void {
    this.#conversation.prompt("user", said, { fromHarness: true });
  }

  #addMessage(given: z.output<typeof message>): void {
    const { role } = given;
    const said = textOf(given.content, this.#warn);
    if (role === "toolResult") {
      this.#conversation.result(given.toolCallId ?? "", said, given.isError);
      this.#conversation.addSideCall(this.#model, given.usage);
    } else if (role === "user") this.#conversation.prompt(role, said);
    else if (role === "system") {
      this.#conversation.prompt(role, [said, ...Object.values(given.sections ?? {})].filter(Boolean).join("\n\n"));
    } else if (role !== "bashExecution") this.#addAside(given.summary ?? said);
    else if (!given.excludeFromContext) this.#addAside(`$ ${given.command}\n${given.output ?? ""}`);
  }

  #addReply({ id, timestamp }: Entry, given: z.output<typeof message>): void {
    const failed = given.stopReason === "error" || given.stopReason === "aborted";
    if (failed && !given.usage) return;
    const ofType = (wanted: string) => given.content.filter(({ type }) => type === wanted);
    const before = this.#conversation.length;
    this.#model = given.model ?? this.#model;
    this.#conversation.reply({
      // A fork copies entries with their ids and times.
      id: id && timestamp ? `pi ${id} ${timestamp}` : undefined,
      text: textOf(
        given.content.filter(({ type }) => type !== "thinking" && type !== "toolCall"),
        this.#warn,
      ),
      reasoning: ofType("thinking")
        .map(({ thinking }) => thinking)
        .join("\n"),
      signed: ofType("thinking").some(({ thinkingSignature }) => thinkingSignature),
      toolCalls: ofType("toolCall")
        .map((block) => check(toolUse, block, "toolCall"))
        .map((use) => toolCall(use.id, use.name, use.arguments)),
      model: given.model,
      usage: given.usage,
      time: timestamp,
    });
    // A reply that broke off was billed, but is not sent again.
    if (failed) this.#conversation.rewind(before);
  }

  #compact({ summary = "", firstKeptEntryId = "" }: Entry): void {
    const { messages } = this.#conversation;
    const place = this.#places.get(firstKeptEntryId);
    const [first, lastBefore] = [place?.added, place?.history[place.length - 1]];
    const found = first ? messages.indexOf(first) : lastBefore ? messages.indexOf(lastBefore) + 1 : -1;
    const isSystem = ({ role }: RecordedMessage) => role === "system";
    const kept = found < 0 ? [] : messages.slice(found).filter((each) => !isSystem(each));
    this.#conversation.replace([...messages.filter(isSystem), { role: "user", text: summary }, ...kept]);
  }

  #edit({ targetId = "", replacement }: Entry): void {
    const target = this.#places.get(targetId)?.added;
    const given = isObject(replacement) ? replacement.content : replacement;
    const parts = check(content, given, "replacement").filter(({ type }) => type === "text");
    const edited = target && given != null ? [{ ...target, text: textOf(parts, this.#warn) }] : [];
    this.#conversation.replace(this.#conversation.messages.flatMap((each) => (each === target ? edited : each)));
  }
}

export const pi: LogFormat = {
  recognises: (line) =>
    isObject(line) &&
    ((line.type === "session" && typeof line.id === "string" && "cwd" in line) ||
      (line.type === "message" && isObject(line.message) && typeof line.message.role === "string")),

  open(warn) {
    const sessions: SessionReader[] = [];
    return {
      add(given) {
        const line = check(entry, given);
        const isHeader = line.type === "session";
        if (isHeader || sessions.length === 0) sessions.push(new SessionReader(isHeader ? line : undefined, warn));
        if (!isHeader) sessions.at(-1)?.add(line);
      },
      finish: () => sessions.map((session, index) => session.finish(index === 0)),
    };
  },
};
