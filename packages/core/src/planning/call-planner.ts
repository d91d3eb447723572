import type { AssistantMessage, FsmState, RecordEntry } from "@rb/types";
import { canHoldNote, noteWouldDropReasoning } from "../guidance/notes-in-results.js";
import { placeNotes } from "../guidance/place-notes.js";
import type { RunOptions } from "../options/run-options.js";
import type { Conversation } from "../record/conversation.js";
import { recordChanges } from "../record/record-changes.js";
import { chooseRoute } from "../routing/choose-route.js";
import type { Services } from "../session/services.js";
import type { FinishFinding } from "../watch/finish-check.js";
import { Advisers, NO_SAVING } from "./advisers.js";
import { blankAssessment, blankEntry, type Choice, type Decision } from "./decision.js";
import { offersReadOutput } from "./history-gate.js";
import type { Situation } from "./situation.js";

const FAULT = "A fault in rb: the request has only the changes on record.";

/** Chooses what is new in each call of one run: score, monitors, patterns, route, compress. */
export class CallPlanner {
  /** Models that refused a request of this run, or could not be made. */
  readonly droppedRoutes = new Set<string>();
  readonly #options: RunOptions;
  readonly #services: Services;
  readonly #advisers: Advisers;

  constructor(options: RunOptions, services: Services, conversation: Conversation) {
    this.#options = options;
    this.#services = services;
    this.#advisers = new Advisers(options, services, conversation);
  }

  /** It never rejects. */
  async choose(situation: Situation): Promise<Choice> {
    const askedBefore = situation.record.byAnchor.get(situation.anchor);
    try {
      return askedBefore ? this.#nothingNew(situation, askedBefore, []) : await this.#chooseAnew(situation);
    } catch (error) {
      this.#services.onError(error);
      return this.repeat(situation, [FAULT]);
    }
  }

  /** What is wrong with a reply that ends the turn, if anything. It never throws, so no reply is held back by a fault. */
  checkFinish(reply: AssistantMessage, decision: Decision): FinishFinding | undefined {
    try {
      return this.#advisers.checkFinish(reply, decision);
    } catch (error) {
      this.#services.onError(error);
      return undefined;
    }
  }

  async #chooseAnew(situation: Situation): Promise<Choice> {
    const { past, bound, takesNotes, conversation } = situation;
    const { told, sentEntries } = situation.record;
    const blank = this.#blank(situation);
    const { entry, canRestore } = blank;

    const assessment = this.#advisers.assess(situation);
    const { state, difficulty, firings } = assessment;
    Object.assign(entry, { state, difficulty, fired: firings.map(({ name }) => name) });
    if (situation.control) return { ...blank, assessment };

    const notes = takesNotes ? await this.#advisers.notes(situation, assessment, told) : [];
    const { route, heldBack } = this.#route(situation, state);
    const saving = await this.#advisers.saving(situation, {
      model: route ?? situation.model,
      canRestore,
      coldCache: situation.cacheExpired || route !== past.at(-1)?.route,
      earlyExitSent: told.has("early_exit"),
    });
    if (saving.earlyExit && takesNotes) notes.push({ source: "early_exit", text: saving.earlyExit });

    const inSystem = this.#options.placement === "system";
    Object.assign(entry, {
      ...placeNotes(notes, { inSystem, bound, past: situation.shadow ? past : sentEntries }),
      ...(route && { route }),
      ...recordChanges(saving, conversation, situation.onRecord),
    });
    if (entry.block && this.#keepsNoteInResult(situation)) entry.blockInResult = true;
    return {
      entry,
      canRestore,
      saving,
      assessment: { ...assessment, stuck: assessment.stuck && takesNotes },
      skippedReason: this.#advisers.patterns.skippedReason(assessment),
      heldBack: [...(heldBack ? [heldBack] : []), ...saving.heldBack],
    };
  }

  #keepsNoteInResult({ conversation: { messages }, model, notesInResults, madeEdits }: Situation): boolean {
    if (this.#options.placement || notesInResults || madeEdits || !canHoldNote(messages.at(-1))) return false;
    return noteWouldDropReasoning(messages, model, this.#options);
  }

  /** Only what is on record, for the reason given. */
  repeat(situation: Situation, heldBack: string[]): Choice {
    return this.#nothingNew(situation, situation.past.at(-1), heldBack);
  }

  /** A call that was planned elsewhere and got no reply there. Both attempts must send the same. */
  retry(situation: Situation, entry: RecordEntry): Choice {
    return { ...this.#nothingNew(situation, entry, []), entry: { ...entry, time: situation.time } };
  }

  #nothingNew(situation: Situation, before: RecordEntry | undefined, heldBack: string[]): Choice {
    // A run that leaves shadow mode must not repeat what was never sent.
    const { systemSuffix, route } = (before?.shadow && !situation.shadow ? undefined : before) ?? {};
    const state = before?.state ?? "INIT";
    const blank = this.#blank(situation);
    const entry = { ...blank.entry, state, ...(systemSuffix && { systemSuffix }), ...(route && { route }) };
    return { ...blank, entry, assessment: blankAssessment(state), heldBack };
  }

  #blank(situation: Situation): Choice {
    const { applied, shadow, past, transcript } = situation;
    const { wantsReadOutput } = this.#advisers;
    // A run that goes into shadow mode still sends its earlier cuts, so it keeps the tool that they name.
    const readOutput = offersReadOutput(situation, applied ? wantsReadOutput : (past.at(-1)?.readOutput ?? false));
    return {
      entry: {
        ...blankEntry(situation),
        readOutput,
        ...(situation.inResultsByOption && { inResults: true }),
        ...(shadow && { shadow }),
      },
      canRestore: readOutput || (shadow && transcript.readOutput === "added" && wantsReadOutput),
      assessment: blankAssessment("INIT"),
      skippedReason: null,
      heldBack: [],
      saving: NO_SAVING,
    };
  }

  #route(situation: Situation, state: FsmState): ReturnType<typeof chooseRoute> {
    if (!this.#options.modelRouting) return {};
    const { onRecord, conversation, past, tokensPerChar, model: ownModel } = situation;
    const cachedTokens = onRecord.charsBefore(situation.cacheExpired ? 0 : situation.stable) * tokensPerChar;
    const newTokens = onRecord.charsBefore(conversation.turns.length) * tokensPerChar - cachedTokens;
    return chooseRoute(
      { state, past, ownModel, cachedTokens, newTokens, dropped: this.droppedRoutes },
      this.#options,
      this.#services.prices,
    );
  }
}
