import { applyToChatMessages, type ChatMessage, modelFacts } from "@rb/providers";
import { hasClaudeThinking } from "@rb/providers/internal";
import type { DeclaredTools } from "@rb/text";
import { ACTION_KINDS } from "@rb/text/internal";
import type { CacheRates, TranscriptMessage } from "@rb/types";
import { functionOption, messageOf, parseOptions } from "@rb/types/internal";
import { z } from "zod";
import { type TokenSavingOptions, tokenSavingOptionsSchema } from "../options.js";
import { makeReadOutputTool } from "../restore/make-read-output-tool.js";
import type { SavingInput } from "../saving-input.js";
import type { SavingStats } from "../saving-stats.js";
import { TokenSaver } from "../token-saver.js";
import { changesOf, recordSaving } from "./chat-changes.js";
import { viewHistory } from "./chat-history.js";
import { type ChatState, chatStateSchema } from "./chat-state.js";

export interface ChatSaverOptions extends TokenSavingOptions {
  /** Set it when your requests list `saver.tool`, so that markers name `read_output`. Default false. */
  readOutput?: boolean;
  /** Your model's id. Without it, a history that holds Claude's signed thinking is taken to be bound. */
  model?: string;
  /** What your tools do, by name, where their names do not say it. */
  declaredTools?: DeclaredTools;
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
  model: z.string().optional(),
  declaredTools: z.record(z.string(), z.enum([...ACTION_KINDS, "shell"])).optional(),
  rates: z
    .strictObject({ read: z.number().nonnegative(), write: z.number().positive() })
    .default({ read: 0.1, write: 1.25 }),
  contextWindow: z.number().positive().optional(),
  placement: z.enum(["messages", "results"]).default("messages"),
  resume: chatStateSchema.prefault({ version: 2, edits: {}, stats: {} }),
  onError: functionOption<(error: unknown) => void>().optional(),
});

/**
 * Token saving for one conversation in OpenAI's chat format, with no session and no framework.
 *
 * @example
 * const saver = new ChatSaver({ model, readOutput: true });
 * const messages = await saver.shorten(history);
 * await openai.chat.completions.create({ model, messages, tools: [...tools, saver.tool] });
 */
export class ChatSaver {
  readonly #saver: TokenSaver;
  readonly #request: Pick<SavingInput, "canRestore" | "rates"> & Partial<SavingInput>;
  readonly #bindsHistory: boolean;
  readonly #state: ChatState;
  readonly #notesInResults: boolean;
  #latest: readonly TranscriptMessage[] = [];
  readonly #reader = makeReadOutputTool(() => this.#latest);

  constructor(options: ChatSaverOptions = {}) {
    const { readOutput, model, declaredTools, rates, contextWindow, placement, resume, onError, ...saving } =
      parseOptions(optionsSchema, options);
    this.#saver = new TokenSaver(saving, onError);
    const { bindsHistory, tokensPerChar } = modelFacts(model);
    this.#request = { canRestore: readOutput, rates, contextWindow, tokensPerChar, declaredTools };
    this.#bindsHistory = bindsHistory;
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
   * are restored from it. Set `cacheExpired` after a long pause, when a fold costs nothing.
   */
  async shorten<Message extends ChatMessage>(
    history: readonly Message[],
    { cacheExpired = false } = {},
  ): Promise<(Message | { role: "user"; content: string })[]> {
    const viewed = viewHistory(history);
    const { messages, keys } = viewed;
    const state = this.#state;
    if (keys.at(-1) !== state.planned) {
      const before = { ...changesOf(state, viewed), bound: this.#bindsHistory && history.some(hasClaudeThinking) };
      const saving = await this.#saver.plan({
        ...this.#request,
        ...before,
        // The first request after an upgrade repeats what the release without folds sent.
        canFold: state.version > 1,
        messages,
        sent: messages.findLastIndex(({ role }) => role === "assistant") + 1,
        cacheExpired,
        earlyExitSent: state.earlyExit !== undefined,
      });
      recordSaving(state, saving, viewed, before);
    }

    const { shortened, leftOut, withoutThinking } = changesOf(state, viewed);
    const noted = keys.indexOf(state.earlyExit?.after ?? "");
    const note = noted >= 0 && history[noted + 1]?.role !== "tool" ? state.earlyExit?.text : undefined;
    if (note && this.#notesInResults)
      shortened.set(noted, `${shortened.get(noted) ?? messages[noted]?.text}\n\n${note}`);
    return applyToChatMessages(history, {
      results: Array.from(shortened, ([index, text]) => ({ index, text })),
      notes: note && !this.#notesInResults ? [{ after: noted, text: note }] : [],
      leftOut: [...leftOut],
      withoutThinking: [...withoutThinking],
      cacheMarks: [],
    }) as (Message | { role: "user"; content: string })[];
  }

  /** Answers a `read_output` call, given its arguments as JSON and your history. A bad call gets a message for the model. */
  async readOutput(json: string, history: readonly ChatMessage[]): Promise<string> {
    this.#latest = viewHistory(history).messages;
    this.#state.stats.restores++;
    try {
      return await this.#reader.run(parseOptions(this.#reader.input, JSON.parse(json)));
    } catch (error) {
      return `Error: ${messageOf(error)}`;
    }
  }
}
