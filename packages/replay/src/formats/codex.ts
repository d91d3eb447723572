// The Codex CLI's rollout file.

import { usageFromTotals } from "@rb/providers";
import { preview } from "@rb/text";
import { z } from "zod";
import { Conversation, type ReplyPiece } from "./conversation.js";
import { content, optional, recorded, textOf, time, tokens, toolCall } from "./fields.js";
import { check, type FoundRun, isObject, type LogFormat, type LogReader, type Warn } from "./format.js";

const text = optional(z.string());
const line = z.object({ type: z.string(), timestamp: time, payload: z.unknown().optional() });
const typed = z.object({ type: z.string() });
const sessionMeta = z.object({ id: text, base_instructions: optional(z.object({ text })) });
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
const counts = z.object({ input_tokens: tokens, cached_input_tokens: tokens, output_tokens: tokens });
const tokenCount = z.object({
  info: optional(
    z.object({ total_token_usage: optional(counts), last_token_usage: optional(counts), model_context_window: tokens }),
  ),
});

/** Items that are no step of the agent's: the provider's own tools, and the CLI's bookkeeping. */
const NOT_A_STEP = /^(web_search_call|image_generation_call|ghost_snapshot|compaction(_summary)?)$/;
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
  /** How long the history was before each turn. */
  #turnStarts: number[] = [];

  constructor(warn: Warn) {
    this.#warn = warn;
    this.#conversation = new Conversation(warn);
  }

  get hasCalls(): boolean {
    return this.#conversation.calls.length > 0;
  }

  add({ type, timestamp, payload }: z.output<typeof line>): void {
    if (type === "response_item") this.#addItem(payload, { time: timestamp });
    else if (type === "event_msg") this.#addEvent(payload);
    else if (type === "turn_context") this.#model = check(z.object({ model: text }), payload, "payload").model;
    else if (type === "compacted") this.#compact(check(compacted, payload, "payload"));
    else if (type === "session_meta" && !this.#meta) {
      this.#meta = check(sessionMeta, payload, "payload");
      this.#addInstructions();
    }
  }

  finish(isFirst: boolean): FoundRun {
    const { task, calls } = this.#conversation;
    const id = this.#meta?.id;
    const part = isFirst ? undefined : id;
    return { id, format: "codex", part, agent: "Codex CLI", task, contextWindow: this.#contextWindow, calls };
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
      else this.#addPrompt(role === "user" ? role : "system", said);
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
    if (type !== "token_count") return;
    const { info } = check(tokenCount, event, "payload");
    const last = info?.last_token_usage;
    this.#contextWindow = info?.model_context_window || this.#contextWindow;
    // A count is repeated whenever the rate limits change, so only a new total marks a new call.
    const total = info?.total_token_usage?.input_tokens;
    if (!last || total === this.#countedInput) return;
    this.#countedInput = total ?? 0;
    if (!this.#uncounted) return;
    const { input_tokens: input, cached_input_tokens: cacheRead, output_tokens: output } = last;
    const usage = recorded(usageFromTotals({ input, cacheRead, output }));
    this.#conversation.reply({ key: String(this.#replies), usage });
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
