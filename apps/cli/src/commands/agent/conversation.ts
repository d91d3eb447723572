import { existsSync } from "node:fs";
import { AIMessage } from "@langchain/core/messages";
import { ReasonBlocks } from "@rb/core";
import { createRlmAgent, folderBackend, type RlmAgent } from "@rb/rlm-agent";
import { hasToolsOnDemand, keepFinishReason, replaceHistory, wasCutOff } from "@rb/rlm-agent/internal";
import { chooseModel, type ModelChoice, modelName } from "../../models/choose-model.js";
import { explainModelError } from "../../models/explain-model-error.js";
import { loadChatModel } from "../../models/load-chat-model.js";
import { UsageError } from "../../usage-error.js";
import type { AgentFlags } from "./agent-flags.js";
import { Approvals, type Decision, NEED_APPROVAL } from "./approvals.js";
import type { Action } from "./describe-action.js";
import { FileChanges } from "./file-changes.js";
import { loadMentions } from "./load-mentions.js";
import { newThreadId, SavedThreads } from "./saved-threads.js";
import { SpendingCap } from "./spending-cap.js";
import { streamUntilPause, type TurnInput } from "./stream-until-pause.js";
import type { TurnView } from "./turn-view.js";
import { UsageMeter } from "./usage-meter.js";

const SYSTEM_PROMPT =
  "You work in the user's project, from their terminal. File tools see the project's folder as /. Read before you edit, check your changes, and keep replies short. When the user refuses an action, do not try another way to do it.";
const SKILLS = ".agents/skills";
const MEMORY = "AGENTS.md";

const SUMMARY_REQUEST =
  "Your reply will replace this conversation, so write all that you need to carry on: what the user asked for and ruled out, what you found and changed, the paths, commands and names of contexts that matter, and what is left to do. Call no tool.";

/** What the line under the prompt shows. */
export interface Status {
  readonly model: string;
  readonly costUsd: number | null;
  readonly priceAssumed?: boolean;
  /** The size of the thread at the last reply. */
  readonly contextTokens: number;
  readonly contextWindow?: number;
}

const tokensUpTo = (reply?: AIMessage): number => reply?.usage_metadata?.total_tokens ?? 0;

/** An agent on the current folder, and the thread that it is in. */
export class Conversation {
  threadId = newThreadId();
  readonly threads: SavedThreads;
  readonly usage = new UsageMeter();
  readonly refused: Action[] = [];
  readonly changes = new FileChanges();
  readonly #backend = folderBackend(".", {
    shell: true,
    onOutput: (piece) => this.#view?.commandOutput?.(piece),
    onChange: (change) => this.changes.add(change),
  });
  readonly #approvals: Approvals;
  readonly #rb: ReasonBlocks;
  #current!: { agent: RlmAgent; choice: ModelChoice };
  #view?: TurnView;
  #toolsOnDemand = true;
  #contextTokens = 0;
  /** What the model must hear with the next message, by thread. */
  readonly #news = new Map<string, string[]>();

  private constructor(readonly flags: AgentFlags) {
    this.threads = new SavedThreads(flags.threads);
    this.#approvals = new Approvals(flags, this.#backend);
    this.#rb = new ReasonBlocks({ finishCheck: flags.finishCheck });
  }

  static async start(flags: AgentFlags): Promise<Conversation> {
    const conversation = new Conversation(flags);
    await conversation.useModel(flags.model);
    if (flags.resume) await conversation.openThread(flags.resume === true ? "" : flags.resume);
    return conversation;
  }

  get modelName(): string {
    return modelName(this.#current.choice);
  }

  get status(): Status {
    const { id = "" } = this.#current.choice;
    const { costUsd, priceAssumed } = this.usage.totals;
    return {
      model: id,
      costUsd,
      priceAssumed,
      contextTokens: this.#contextTokens,
      contextWindow: this.usage.contextWindow(id),
    };
  }

  /** Switches to the saved thread whose id starts so, or else to a new one. */
  async openThread(start?: string): Promise<void> {
    this.threadId = start === undefined ? newThreadId() : await this.threads.find(start);
    const lastReply = (await this.threads.messages(this.threadId)).findLast(AIMessage.isInstance);
    this.#contextTokens = tokensUpTo(lastReply);
    // Other tool definitions would cost a saved thread its cache, and void its signed thinking.
    const toolsOnDemand = !lastReply || hasToolsOnDemand(await this.threads.state(this.threadId));
    if (toolsOnDemand === this.#toolsOnDemand) return;
    this.#toolsOnDemand = toolsOnDemand;
    await this.useModel(this.modelName);
  }

  async useModel(name: string | undefined): Promise<void> {
    const { subQueryModel, toolProfile } = this.flags;
    const choice = this.#choose(name);
    const agent = createRlmAgent({
      model: await loadChatModel(choice),
      subQueryModel: subQueryModel ? await loadChatModel(this.#choose(subQueryModel)) : undefined,
      toolProfile,
      toolsOnDemand: this.#toolsOnDemand,
      systemPrompt: SYSTEM_PROMPT,
      backend: this.#backend,
      checkpointer: this.threads.saver,
      interruptOn: NEED_APPROVAL,
      skills: existsSync(SKILLS) ? [`/${SKILLS}/`] : undefined,
      memory: existsSync(MEMORY) ? [`/${MEMORY}`] : undefined,
      rb: this.#rb,
    });
    this.#current?.agent.contexts.close();
    this.#current = { agent, choice };
  }

  /** Runs one turn to its end, through any approvals, and gives its answer. */
  async send(message: string, view: TurnView, signal: AbortSignal): Promise<string> {
    const { agent, choice } = this.#current;
    const cap = new SpendingCap(this.flags, this.usage);
    const config = {
      configurable: { thread_id: this.threadId },
      callbacks: [this.usage, cap, keepFinishReason],
      signal: AbortSignal.any([signal, cap.signal]),
    };
    const onReply = (reply: AIMessage) => {
      this.#contextTokens = tokensUpTo(reply) || this.#contextTokens;
    };
    this.#view = view;
    this.changes.startTurn(this.threadId);
    const text = await loadMentions(message, agent, this.threadId, view);
    let input: TurnInput = [text, ...(this.#news.get(this.threadId)?.splice(0) ?? [])].join("\n\n");
    for (;;) {
      const { answer, waiting } = await streamUntilPause(agent, input, config, view, onReply).catch(
        (error: unknown) => {
          cap.signal.throwIfAborted();
          throw signal.aborted ? error : explainModelError(rootCause(error), choice);
        },
      );
      if (waiting.size === 0) return answer;
      const decisions = new Map<string, Decision[]>();
      for (const [id, actions] of waiting) {
        decisions.set(id, []);
        for (const { name, args } of actions) {
          const decision = await this.#approvals.decide({ name, args }, view, signal);
          decisions.get(id)?.push(decision);
          if (decision.type === "reject") this.refused.push({ name, args });
        }
      }
      input = decisions;
    }
  }

  async undo(): ReturnType<FileChanges["undo"]> {
    const result = await this.changes.undo();
    const { undone, threadId } = result;
    if (threadId && undone.length > 0) {
      const news = `[The user undid your last edits of: ${undone.join(", ")}]`;
      this.#news.set(threadId, [...(this.#news.get(threadId) ?? []), news]);
    }
    return result;
  }

  /** The summary is asked for as one more turn, which reads the history from the cache. The thread keeps every message. */
  async compact(focus: string | undefined, view: TurnView, signal: AbortSignal): Promise<void> {
    const earlier = (await this.threads.messages(this.threadId)).length;
    if (earlier === 0) throw new Error("There is nothing to compact yet.");
    await this.send(`${SUMMARY_REQUEST}${focus ? ` Above all: ${focus}` : ""}`, view, signal);
    const messages = await this.threads.messages(this.threadId);
    // The finish check may have the model add a correction.
    const replies = messages.slice(earlier).filter(AIMessage.isInstance);
    const summary = replies
      .map(({ text }) => text)
      .join("\n\n")
      .trim();
    if (summary === "" || replies.some(wasCutOff)) throw new Error("No whole summary came, so the history stays.");
    await replaceHistory(this.#current.agent, this.threadId, messages.length, summary);
    this.#contextTokens = 0;
  }

  close(): void {
    this.#current.agent.contexts.close();
  }

  /** `--base-url` is the address of `--model`'s provider. Another provider's key must not go there. */
  #choose(model: string | undefined): ModelChoice {
    const providerOf = (name?: string) => name?.trim().split(":")[0];
    const isSameProvider = providerOf(model) === providerOf(this.flags.model);
    const choice = chooseModel({ model, baseUrl: isSameProvider ? this.flags.baseUrl : undefined });
    if (this.flags.maxCost !== undefined && !this.usage.hasPrice(choice.id)) {
      throw new UsageError(`--max-cost needs a price, and ${modelName(choice)} has none on record. Use --max-calls.`);
    }
    return choice;
  }
}

/** Each middleware wraps an error once more, and only the provider's own has its HTTP status. */
const rootCause = (error: unknown): unknown =>
  error instanceof Error && error.cause instanceof Error && error.cause.message === error.message
    ? rootCause(error.cause)
    : error;
