import { hashText } from "@rb/text/internal";
import { type CacheRates, RbError, type TranscriptMessage } from "@rb/types";
import { functionOption, messageOf, parseOptions } from "@rb/types/internal";
import { z } from "zod";
import { type TokenSavingOptions, tokenSavingOptionsSchema } from "../options.js";
import { makeReadOutputTool } from "../restore/make-read-output-tool.js";
import type { SavingResult } from "../saving-input.js";
import type { SavingStats } from "../saving-stats.js";
import { TokenSaver } from "../token-saver.js";
import { type ChatMessage, isSigned, viewMessage, withText } from "./chat-message.js";
import { type ChatState, chatStateSchema } from "./chat-state.js";

export interface ChatSaverOptions extends TokenSavingOptions {
  /** Set it when your requests list `saver.tool`, so that markers name `read_output`. Default false. */
  readOutput?: boolean;
  /** Your model's cache prices, as multiples of fresh input. Default `{ read: 0.1, write: 1.25 }`. */
  rates?: CacheRates;
  /** Your model's context window, in tokens. */
  contextWindow?: number;
  /** Where the early-exit note goes. Choose `results` for a model that refuses a user's turn after a tool's. Default `messages`. */
  placement?: "messages" | "results";
  /** An earlier saver's `state`, so that the conversation goes on with the same prefix. */
  resume?: ChatState;
  /** Hears of a hook that failed. The messages are returned all the same. Default: a process warning. */
  onError?: (error: unknown) => void;
}

const optionsSchema = tokenSavingOptionsSchema.extend({
  readOutput: z.boolean().default(false),
  rates: z
    .strictObject({ read: z.number().nonnegative(), write: z.number().positive() })
    .default({ read: 0.1, write: 1.25 }),
  contextWindow: z.number().positive().optional(),
  placement: z.enum(["messages", "results"]).default("messages"),
  resume: chatStateSchema.prefault({ version: 1, edits: {}, stats: {} }),
  onError: functionOption<(error: unknown) => void>().optional(),
});

/** Token saving for one conversation in OpenAI's chat format, with no session and no framework. */
export class ChatSaver {
  readonly #saver: TokenSaver;
  readonly #request: { canRestore: boolean; rates: CacheRates; contextWindow?: number };
  readonly #state: ChatState;
  readonly #notesInResults: boolean;
  readonly #views = new WeakMap<ChatMessage, { content: unknown; view: TranscriptMessage; key: string }>();
  #latest: readonly TranscriptMessage[] = [];
  readonly #reader = makeReadOutputTool(() => this.#latest);

  constructor(options: ChatSaverOptions = {}) {
    const { readOutput, rates, contextWindow, placement, resume, onError, ...saving } = parseOptions(
      optionsSchema,
      options,
    );
    this.#saver = new TokenSaver(saving, onError);
    this.#request = { canRestore: readOutput, rates, contextWindow };
    this.#state = resume;
    this.#notesInResults = placement === "results";
  }

  /** The definition of `read_output`, for the request's `tools`. */
  get tool(): {
    type: "function";
    function: { name: string; description: string; parameters: Record<string, unknown> };
  } {
    const { name, description, input } = this.#reader;
    return {
      type: "function",
      function: { name, description, parameters: { ...z.toJSONSchema(input, { io: "input" }) } },
    };
  }

  get stats(): SavingStats {
    return { ...this.#state.stats };
  }

  /** Save it with the conversation, and pass it as `resume`. */
  get state(): ChatState {
    return structuredClone(this.#state);
  }

  /**
   * The messages to send. Pass your whole, original history each time, and keep that one: it is never changed, and cuts
   * are restored from it. Set `cacheExpired` after a long pause, when rewriting old results costs nothing.
   */
  async shorten<Message extends ChatMessage>(
    history: readonly Message[],
    { cacheExpired = false } = {},
  ): Promise<(Message | { role: "user"; content: string })[]> {
    const { messages, keys } = this.#view(history);
    const state = this.#state;
    if (keys.at(-1) !== state.planned) {
      const shortened = new Map(
        keys.flatMap((key, index) => (state.edits[key] ? [[index, state.edits[key]] as const] : [])),
      );
      const sent = Math.max(
        0,
        messages.findLastIndex(({ role }) => role === "assistant"),
      );
      const earlyExitSent = state.earlyExit !== undefined;
      this.#record(
        await this.#saver.plan({
          ...this.#request,
          messages,
          shortened,
          sent,
          bound: history.some(isSigned),
          cacheExpired,
          earlyExitSent,
        }),
        messages,
        keys,
      );
    }
    return history.flatMap((message, index) => {
      const key = keys[index] as string;
      const sent = state.edits[key] ? withText(message, state.edits[key]) : message;
      const isNoted = key === state.earlyExit?.after && history[index + 1]?.role !== "tool";
      const note = isNoted && state.earlyExit?.text;
      if (!note) return [sent];
      if (!this.#notesInResults) return [sent, { role: "user" as const, content: note }];
      return [withText(sent, `${viewMessage(sent).text}\n\n${note}`)];
    });
  }

  /** Answers a `read_output` call, given its arguments as JSON and your history. A bad call gets a message for the model. */
  async readOutput(json: string, history: readonly ChatMessage[]): Promise<string> {
    this.#latest = this.#view(history).messages;
    this.#state.stats.restores++;
    try {
      return await this.#reader.run(parseOptions(this.#reader.input, JSON.parse(json)));
    } catch (error) {
      return `Error: ${messageOf(error)}`;
    }
  }

  #view(history: readonly ChatMessage[]): { messages: TranscriptMessage[]; keys: string[] } {
    if (!Array.isArray(history)) throw new RbError("Expected an array of chat messages.");
    const counts = new Map<string, number>();
    const keys: string[] = [];
    const messages = history.map((message: ChatMessage, index) => {
      const content = message?.content ?? "";
      if (typeof message?.role !== "string" || !(typeof content === "string" || Array.isArray(content))) {
        throw new RbError(
          `Message ${index} is not a chat message: it needs a role, and content that is text or a list of parts.`,
        );
      }
      let known = this.#views.get(message);
      if (known?.content !== content) {
        const view = viewMessage(message);
        known = { content, view, key: hashText(JSON.stringify(view)) };
        this.#views.set(message, known);
      }
      // Some agents reuse call ids, and get the same result again.
      counts.set(known.key, (counts.get(known.key) ?? 0) + 1);
      keys.push(`${known.key}.${counts.get(known.key)}`);
      return known.view;
    });
    return { messages, keys };
  }

  #record(
    { edits, earlyExit, perplexityCacheHits }: SavingResult,
    messages: readonly TranscriptMessage[],
    keys: readonly string[],
  ): void {
    const state = this.#state;
    const { stats } = state;
    for (const { index, text, kind } of edits) {
      const key = keys[index] as string;
      stats[kind === "words" ? "perplexityCompressions" : "compressions"]++;
      stats[kind === "words" ? "perplexityCharsSaved" : "charsSaved"] +=
        (state.edits[key] ?? messages[index]?.text ?? "").length - text.length;
      state.edits[key] = text;
    }
    stats.perplexityCacheHits += perplexityCacheHits;
    state.planned = keys.at(-1);
    if (earlyExit && state.planned) {
      state.earlyExit = { after: state.planned, text: earlyExit };
      stats.earlyExits++;
    }
  }
}
