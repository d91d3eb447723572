// The Codex CLI's rollout file.

import { usageFromTotals } from "@rb/providers";
import { preview } from "@rb/text";
import { z } from "zod";
import { AGENTS } from "../agents/known-agents.js";
import type { RecordedCall } from "../recorded-run.js";
import { Conversation, type ReplyPiece } from "./conversation.js";
import { content, optional, recorded, textOf, time, tokens, toolCall } from "./fields.js";
import { check, type FoundRun, isObject, type LogFormat, type LogReader, type Warn } from "./format.js";

const text = optional(z.string());
const line = z.object({
  type: z.string(),
  timestamp: time,
  ordinal: optional(z.number()),
  payload: z.unknown().optional(),
});
const typed = z.object({ type: z.string() });
const sessionMeta = z.object({
  id: text,
  base_instructions: optional(z.object({ text })),
  forked_from_id: text,
  /** The lines before this one are the parent's. */
  subagent_history_start_ordinal: optional(z.number()),
  /** Where the history begins, if that is in another file. */
  history_base: z.unknown().optional(),
});
const settings = z.object({ model: text, service_tier: text.catch(undefined) });
const compacted = z.object({ message: text, replacement_history: optional(z.array(z.unknown())) });
const message = z.object({ role: z.enum(["system", "developer", "user", "assistant"]), content });
const reasoning = z.object({ summary: content, encrypted_content: text });
const call = z.object({
  call_id: z.string(),
  name: text,
  arguments: z.unknown().optional(),
  input: text,
  action: z.unknown().optional(),
});
const output = z.object({
  call_id: z.string(),
  output: z.preprocess((value) => (isObject(value) ? value.content : value), content).optional(),
});
const counts = z.object({
  input_tokens: tokens,
  cached_input_tokens: tokens,
  cache_write_input_tokens: tokens,
  output_tokens: tokens,
});
const usageRecord = z.object({ response_id: text, model: text, usage: counts });
const tokenCount = z.object({
  info: optional(
    z.object({ total_token_usage: optional(counts), last_token_usage: optional(counts), model_context_window: tokens }),
  ),
});

/** Items that are no step of the agent's: the provider's own tools, and the CLI's bookkeeping. */
const NOT_A_STEP = /^(web_search_call|image_generation_call|ghost_snapshot|additional_tools|compaction(_summary)?)$/;
/** A fork copies its parent's lines at once, and no model answers so fast. */
const COPYING_MS = 1000;
const FROM_HARNESS = /^\s*(<[a-z_]+>|# AGENTS\.md)/;

class RolloutReader {
  readonly #warn: Warn;
  readonly #conversation: Conversation;
  #meta: z.output<typeof sessionMeta> | undefined;
  #model: string | undefined;
  #contextWindow: number | undefined;
  /** A reply has no id. It ends where its usage is counted or, in a file without counts, where input follows it. */
  #replies = 0;
  #replyEnded = true;
  #uncounted = false;
  #countedInput = 0;
  /** Newer versions give each call's usage a line of its own, which the running count then repeats. */
  #hasUsageRecords = false;
  #isFast = false;
  /** The id of the first session in a line of forks. */
  #family: string | undefined;
  #isInherited = false;
  #inheritedCalls = 0;
  #times: { first?: number | undefined; last?: number | undefined } = {};
  /** How long the history was before each turn. */
  #turnStarts: number[] = [];

  constructor(warn: Warn) {
    this.#warn = warn;
    this.#conversation = new Conversation(warn);
  }

  get hasCalls(): boolean {
    return this.#conversation.calls.length > 0;
  }

  add({ type, timestamp, ordinal, payload }: z.output<typeof line>): void {
    this.#times = { first: this.#times.first ?? timestamp, last: timestamp ?? this.#times.last };
    this.#isInherited = ordinal !== undefined && ordinal < (this.#meta?.subagent_history_start_ordinal ?? 0);
    if (type === "response_item") this.#addItem(payload, { time: timestamp, copied: this.#isInherited });
    else if (type === "event_msg") this.#addEvent(payload);
    else if (type === "turn_context") this.#applySettings(check(settings, payload, "payload"));
    else if (type === "compacted") this.#compact(check(compacted, payload, "payload"));
    else if (type === "session_meta") this.#addHeader(check(sessionMeta, payload, "payload"));
    else if (type === "token_usage_record") {
      const { response_id: id, model = this.#model, usage } = check(usageRecord, payload, "payload");
      this.#hasUsageRecords = true;
      this.#count(usage, model, `${id} ${usage.input_tokens}`);
    }
  }

  finish(isFirst: boolean): FoundRun {
    const { task, calls: all } = this.#conversation;
    const calls = this.#withoutCopies(all);
    const id = this.#meta?.id;
    const part = isFirst ? undefined : id;
    return {
      ...{ id, format: "codex", part, agent: AGENTS.codex.name, task, contextWindow: this.#contextWindow, calls },
      copiedCalls: this.#inheritedCalls + all.length - calls.length,
      ...(Boolean(this.#meta?.history_base) && { lacksEarlierHistory: true }),
      forkedFrom: this.#marksCopies ? undefined : this.#meta?.forked_from_id,
    };
  }

  get #marksCopies(): boolean {
    return this.#meta?.subagent_history_start_ordinal !== undefined || Boolean(this.#meta?.history_base);
  }

  /** Older versions do not mark what a fork copied, but they stamp all of it with the time of the fork. */
  #withoutCopies(calls: readonly RecordedCall[]): readonly RecordedCall[] {
    const { first = Number.NaN, last = Number.NaN } = this.#times;
    if (!this.#meta?.forked_from_id || this.#marksCopies || !(last - first >= COPYING_MS)) return calls;
    return calls.filter(({ time }) => time === undefined || time - first >= COPYING_MS);
  }

  #addHeader(header: z.output<typeof sessionMeta>): void {
    if (!this.hasCalls) this.#family = header.forked_from_id ?? header.id;
    if (this.#meta) return;
    this.#meta = header;
    this.#addInstructions();
  }

  #applySettings({ model, service_tier: tier }: z.output<typeof settings>): void {
    this.#model = model ?? this.#model;
    if (tier) this.#isFast = tier === "fast" || tier === "priority";
  }

  #addInstructions(): void {
    const instructions = this.#meta?.base_instructions?.text;
    if (instructions) this.#conversation.prompt("system", instructions);
  }

  #addItem(item: unknown, known: ReplyPiece): void {
    const { type } = check(typed, item, "payload");
    if (type === "message") {
      const { role, content: parts } = check(message, item, "payload");
      const said = textOf(parts, this.#warn);
      if (role === "assistant") this.#addToReply({ ...known, text: said });
      else if (role === "user") this.#addPrompt(role, said);
      // Newer versions repeat the header's instructions as a message.
      else if (said !== this.#meta?.base_instructions?.text) this.#addPrompt("system", said);
    } else if (type === "agent_message") {
      this.#addPrompt("user", textOf(check(z.object({ content }), item, "payload").content, this.#warn));
    } else if (type === "reasoning") {
      const { summary, encrypted_content: encrypted } = check(reasoning, item, "payload");
      this.#addToReply({ ...known, reasoning: textOf(summary, this.#warn), signed: Boolean(encrypted) });
    } else if (NOT_A_STEP.test(type)) return;
    else if (type.endsWith("_call")) {
      const { call_id: id, name = type.replace(/_call$/, ""), ...given } = check(call, item, "payload");
      this.#addToReply({ ...known, toolCalls: [toolCall(id, name, given.arguments ?? given.input ?? given.action)] });
    } else if (type.endsWith("_output")) {
      const { call_id: id, output: parts = [] } = check(output, item, "payload");
      this.#conversation.result(id, textOf(parts, this.#warn));
      this.#replyEnded = true;
    } else this.#warn(`left out items of the type "${preview(type, 40)}"`);
  }

  #addPrompt(role: "system" | "user", said: string): void {
    const fromHarness = role === "system" || FROM_HARNESS.test(said);
    if (!fromHarness) this.#turnStarts.push(this.#conversation.length);
    this.#conversation.prompt(role, said, { fromHarness });
    this.#replyEnded = true;
  }

  #addToReply(piece: ReplyPiece): void {
    if (this.#replyEnded) this.#replies++;
    if (this.#replyEnded && this.#isInherited) this.#inheritedCalls++;
    this.#replyEnded = false;
    this.#uncounted = !piece.copied;
    this.#conversation.reply({ ...piece, key: String(this.#replies), model: this.#model });
  }

  #addEvent(event: unknown): void {
    const { type } = check(typed, event, "payload");
    if (type === "thread_rolled_back") {
      const { num_turns: turns } = check(z.object({ num_turns: tokens }), event, "payload");
      const [start] = turns > 0 ? this.#turnStarts.splice(-turns) : [];
      if (start !== undefined) this.#rewind(start);
    }
    if (type === "thread_settings_applied") {
      const { thread_settings: applied } = check(z.object({ thread_settings: optional(settings) }), event, "payload");
      this.#applySettings({ model: applied?.model, service_tier: applied?.service_tier ?? "default" });
    }
    if (type !== "token_count") return;
    const { info } = check(tokenCount, event, "payload");
    const last = info?.last_token_usage;
    this.#contextWindow = info?.model_context_window || this.#contextWindow;
    // A count is repeated whenever the rate limits change, so only a new total marks a new call.
    const total = info?.total_token_usage?.input_tokens;
    if (!last || total === this.#countedInput) return;
    this.#countedInput = total ?? 0;
    if (!this.#hasUsageRecords) this.#count(last, this.#model, `${total} ${last.output_tokens}`);
  }

  /** `name` tells the call from the others of its family, and is the same in a copy. */
  #count(given: z.output<typeof counts>, model: string | undefined, name: string): void {
    const { input_tokens: input, cached_input_tokens: cacheRead, output_tokens: output } = given;
    const counted = recorded(usageFromTotals({ input, cacheRead, cacheWrite: given.cache_write_input_tokens, output }));
    const usage = counted && this.#isFast ? { ...counted, fast: true } : counted;
    if (this.#isInherited) return;
    if (this.#uncounted) {
      const replied = this.#conversation.calls.at(-1)?.reply.toolCalls[0]?.id;
      const id = this.#family && `codex ${this.#family} ${name} ${replied}`;
      this.#conversation.reply({ key: String(this.#replies), usage, id });
    } else this.#conversation.addSideCall(model, usage);
    this.#uncounted = false;
    this.#replyEnded = true;
  }

  #rewind(length: number): void {
    this.#conversation.rewind(length);
    this.#uncounted = false;
    this.#replyEnded = true;
  }

  #compact({ message: summary, replacement_history: kept }: z.output<typeof compacted>): void {
    this.#rewind(0);
    this.#turnStarts = [];
    this.#addInstructions();
    for (const item of kept ?? []) this.#addItem(item, { copied: true });
    if (!kept && summary) this.#conversation.prompt("user", summary, { fromHarness: true });
    this.#replyEnded = true;
  }
}

/** A fork opens with its own header and then its parent's. A new header after model calls opens a joined rollout. */
function open(warn: Warn): LogReader {
  let rollout = new RolloutReader(warn);
  const rollouts = [rollout];
  const ids = new Set<string | undefined>();
  return {
    add(given) {
      const entry = check(line, given);
      if (entry.type === "session_meta") {
        const { id } = check(sessionMeta, entry.payload, "payload");
        if (!ids.has(id) && rollout.hasCalls) {
          rollout = new RolloutReader(warn);
          rollouts.push(rollout);
          ids.clear();
        }
        ids.add(id);
      }
      rollout.add(entry);
    },
    finish: () => rollouts.map((each, index) => each.finish(index === 0)),
  };
}

const LINE_TYPES: unknown[] = ["session_meta", "response_item", "event_msg", "turn_context"];

export const codex: LogFormat = {
  recognises: (line) => isObject(line) && LINE_TYPES.includes(line.type) && isObject(line.payload),
  open,
};
