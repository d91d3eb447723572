import { existsSync } from "node:fs";
import { ReasonBlocks } from "@rb/core";
import { createRlmAgent, folderBackend, type RlmAgent } from "@rb/rlm-agent";
import { keepFinishReason } from "@rb/rlm-agent/internal";
import { chooseModel, type ModelChoice, modelName } from "../../models/choose-model.js";
import { explainModelError } from "../../models/explain-model-error.js";
import { loadChatModel } from "../../models/load-chat-model.js";
import { UsageError } from "../../usage-error.js";
import type { AgentFlags } from "./agent-flags.js";
import { type Decision, makeApprover, NEED_APPROVAL } from "./approvals.js";
import type { Action } from "./describe-action.js";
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

/** An agent on the current folder, and the thread that it is in. */
export class Conversation {
  threadId = newThreadId();
  readonly threads: SavedThreads;
  readonly usage = new UsageMeter();
  readonly refused: Action[] = [];
  readonly #backend = folderBackend(".", { shell: true });
  readonly #rb = new ReasonBlocks();
  #current!: { agent: RlmAgent; choice: ModelChoice };

  private constructor(readonly flags: AgentFlags) {
    this.threads = new SavedThreads(flags.threads);
  }

  static async start(flags: AgentFlags): Promise<Conversation> {
    const conversation = new Conversation(flags);
    await conversation.useModel(flags.model);
    if (flags.resume)
      conversation.threadId = await conversation.threads.find(flags.resume === true ? "" : flags.resume);
    return conversation;
  }

  get modelName(): string {
    return modelName(this.#current.choice);
  }

  async useModel(name: string | undefined): Promise<void> {
    const { subQueryModel, toolProfile } = this.flags;
    const choice = this.#choose(name);
    const agent = createRlmAgent({
      model: await loadChatModel(choice),
      subQueryModel: subQueryModel ? await loadChatModel(this.#choose(subQueryModel)) : undefined,
      toolProfile,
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
    const approve = makeApprover(this.flags, this.#backend);
    const cap = new SpendingCap(this.flags, this.usage);
    const config = {
      configurable: { thread_id: this.threadId },
      callbacks: [this.usage, cap, keepFinishReason],
      signal: AbortSignal.any([signal, cap.signal]),
    };
    const content = await loadMentions(message, agent, this.threadId, view);
    let input: TurnInput = content;
    for (;;) {
      const { answer, waiting } = await streamUntilPause(agent, input, config, view).catch((error: unknown) => {
        cap.signal.throwIfAborted();
        throw signal.aborted ? error : explainModelError(rootCause(error), choice);
      });
      if (waiting.size === 0) return answer;
      const decisions = new Map<string, Decision[]>();
      for (const [id, actions] of waiting) {
        decisions.set(id, []);
        for (const { name, args } of actions) {
          const decision = await approve({ name, args }, view, signal);
          decisions.get(id)?.push(decision);
          if (decision.type === "reject") this.refused.push({ name, args });
        }
      }
      input = decisions;
    }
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
