import { modelFacts } from "@rb/providers";
import { maskSecrets } from "@rb/text";
import { type SavingResult, TokenSaver } from "@rb/token-saving";
import type { AssistantMessage, NoteReport, TranscriptMessage } from "@rb/types";
import { budgetNote } from "../guidance/budget-note.js";
import { reviewHint } from "../guidance/review-hint.js";
import type { RunOptions } from "../options/run-options.js";
import { PatternGates } from "../patterns/pattern-gates.js";
import { ratesOf } from "../prices/price.js";
import type { Conversation } from "../record/conversation.js";
import type { Services } from "../session/services.js";
import type { FinishFinding } from "../watch/finish-check.js";
import { type Assessment, RunWatcher } from "../watch/run-watcher.js";
import type { Decision } from "./decision.js";
import { allowedSaving } from "./history-gate.js";
import { isLightAgent } from "./light-agent.js";
import type { Situation } from "./situation.js";
import { stillRead } from "./still-read.js";

/** From this size of a request, the built-in standing rules add under 1% to it. */
const RULES_FROM_CHARS = 12_000;

export const NO_SAVING: SavingResult = { edits: [], heldBack: [], perplexityCacheHits: 0, sideCalls: [] };

const asEdits = (made: ReadonlyMap<string, string>, messages: readonly TranscriptMessage[], sent: number) =>
  messages.slice(sent).flatMap((message, offset): SavingResult["edits"] => {
    const text = message.role === "tool" ? made.get(message.callId) : undefined;
    return text === undefined ? [] : [{ index: sent + offset, text, kind: "result" }];
  });

/** The parts that propose something for a call: monitors, patterns and the token saver. They decide nothing. */
export class Advisers {
  readonly patterns: PatternGates;
  readonly #options: RunOptions;
  readonly #services: Services;
  readonly #conversation: Conversation;
  readonly #saver: TokenSaver | undefined;
  #watching: { watcher: RunWatcher; generation: number; observed: number } | undefined;
  /** The conversation's generation when the last final reply was sent back, if it was. */
  #sentBackIn: number | undefined;

  constructor(options: RunOptions, services: Services, conversation: Conversation) {
    this.#options = options;
    this.#services = services;
    this.#conversation = conversation;
    this.patterns = new PatternGates(options, services.patterns, services.redact);
    this.#saver = options.tokenSaving === false ? undefined : new TokenSaver(options.tokenSaving, services.onError);
  }

  get wantsReadOutput(): boolean {
    return this.#saver?.usesReadOutput ?? false;
  }

  assess({ past }: Situation): Assessment {
    return this.#watcher().assess(past);
  }

  checkFinish(reply: AssistantMessage, { entry, applied }: Decision): FinishFinding | undefined {
    if (reply.toolCalls.length > 0 || reply.suspended) return undefined;
    const { generation } = this.#conversation;
    // A history that was rewritten since may have lost the note, and its summary reads like a new request.
    const mayBeSameRequest = this.#sentBackIn !== undefined && this.#sentBackIn !== generation;
    const maySendBack = applied && this.#options.finishCheck === true && !mayBeSameRequest;
    const finding = this.#watcher().assessFinal(reply.text, entry.call, maySendBack);
    this.#sentBackIn = finding?.note ? generation : undefined;
    return finding;
  }

  /** The watcher, once it has read the whole conversation. */
  #watcher(): RunWatcher {
    const { generation, messages } = this.#conversation;
    if (this.#watching?.generation !== generation) {
      const { task, enableMonitorSteering: monitorNotes = true } = this.#options;
      const watcher = new RunWatcher(this.#options, { task, monitorNotes, onError: this.#services.onError });
      this.#watching = { watcher, generation, observed: 0 };
    }
    const watching = this.#watching;
    for (const message of messages.slice(watching.observed)) {
      watching.observed++;
      watching.watcher.observe(message);
    }
    return watching.watcher;
  }

  async notes(situation: Situation, assessment: Assessment, told: ReadonlySet<string>): Promise<NoteReport[]> {
    const { past, opens } = situation;
    const { messages } = this.#conversation;
    const request = () => messages.find(({ role }) => role === "user")?.text ?? "";
    const hint = opens ? await reviewHint(this.#options, request(), this.#services.onError) : [];
    const { hasTools, toolNames, continuesThread } = situation.transcript;
    const patterns = await this.patterns.notes({
      hasTools: continuesThread || (hasTools ?? toolNames?.length !== 0),
      affordsBuiltInRules:
        !isLightAgent(situation.transcript) || situation.onRecord.charsBefore(messages.length) >= RULES_FROM_CHARS,
      ...{ messages, past, opens, assessment, told },
    });
    return [...assessment.notes, ...hint, ...patterns, ...budgetNote(this.#options.tokenBudget, past, told)].map(
      (note) => ({
        ...note,
        text: maskSecrets(note.text),
      }),
    );
  }

  async saving(
    situation: Situation,
    call: {
      model: string | undefined;
      canRestore: boolean;
      coldCache: boolean;
      earlyExitSent: boolean;
    },
  ): Promise<SavingResult> {
    if (!this.#saver) return NO_SAVING;
    const { messages, readFrom } = this.#conversation;
    const { onRecord, thinkingTokens, tokensPerChar, madeEdits } = situation;
    const unseenTokens = situation.record.meter.unseenTokens(tokensPerChar);
    const price = this.#services.prices.price(
      call.model,
      (onRecord.charsBefore(messages.length) - onRecord.charsBefore(readFrom)) * tokensPerChar + unseenTokens,
    );
    const { vendor, userTextDropsReasoning } = modelFacts(call.model);
    const result = await this.#saver.plan({
      leftOut: onRecord.leftOut,
      withoutThinking: onRecord.withoutThinking,
      canFold: situation.canFold && !situation.isUpgrade,
      billsOldThinking: vendor === "anthropic" && !userTextDropsReasoning,
      tokensPerChar,
      unseenTokens,
      declaredTools: this.#options.declaredTools,
      readOutputName: situation.transcript.readOutputName,
      call: situation.call,
      sent: madeEdits ? messages.length : situation.sent,
      bound: situation.bound,
      canRestore: call.canRestore,
      rates: ratesOf(price, situation.keptForAnHour),
      cacheExpired: call.coldCache,
      contextWindow: this.#options.contextWindow ?? price?.contextWindow,
      earlyExitSent: call.earlyExitSent,
      // Last, because Node 20 is many times slower to add fields to an object that opens with a spread.
      ...stillRead({ messages: [...messages], shortened: onRecord.results, thinkingTokens }, readFrom),
    });
    const edits = madeEdits ? asEdits(madeEdits, messages, situation.sent) : result.edits;
    return allowedSaving({ ...result, edits }, situation);
  }
}
