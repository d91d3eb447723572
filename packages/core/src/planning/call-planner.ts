import type { AssistantMessage, RecordEntry } from "@rb/types";
import { canHoldNote, noteWouldDropReasoning } from "../guidance/notes-in-results.js";
import { placeNotes } from "../guidance/place-notes.js";
import type { RunOptions } from "../options/run-options.js";
import type { Conversation } from "../record/conversation.js";
import { recordChanges } from "../record/record-changes.js";
import { RunRouter } from "../routing/run-router.js";
import type { Services } from "../session/services.js";
import type { FinishFinding } from "../watch/finish-check.js";
import { Advisers, NO_SAVING } from "./advisers.js";
import type { Choice } from "./choice.js";
import { blankAssessment, blankEntry, type Decision } from "./decision.js";
import { offersReadOutput } from "./history-gate.js";
import { defersReadOutput, paysForReadOutput, withoutRestorableCuts } from "./light-agent.js";
import type { Situation } from "./situation.js";

const FAULT = "A fault in rb: the request has only the changes on record.";
/** The least text that makes a turn of tool results start a new effort. */
const EFFORT_NOTE = { source: "effort", text: "Carry on." };

/** Chooses what is new in each call of one run: score, monitors, patterns, route, compress. */
export class CallPlanner {
  readonly router: RunRouter;
  readonly #options: RunOptions;
  readonly #services: Services;
  readonly #advisers: Advisers;

  constructor(options: RunOptions, services: Services, conversation: Conversation) {
    this.#options = options;
    this.#services = services;
    this.router = new RunRouter(options, services);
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
    const { entry } = blank;

    const assessment = this.#advisers.assess(situation);
    const { state, difficulty, firings } = assessment;
    Object.assign(entry, { state, difficulty, fired: firings.map(({ name }) => name) });
    if (situation.control) return { ...blank, assessment };

    const notes = takesNotes ? await this.#advisers.notes(situation, assessment, told) : [];
    const { route, heldBack } = this.router.model(situation, state);
    const isDeferred = this.#advisers.wantsReadOutput && defersReadOutput(situation);
    const proposed = await this.#advisers.saving(situation, {
      model: route ?? situation.model,
      canRestore: blank.canRestore || isDeferred,
      coldCache: situation.cacheExpired || route !== past.at(-1)?.route,
      earlyExitSent: told.has("early_exit"),
    });
    const addsReadOutput = isDeferred && paysForReadOutput(proposed, situation);
    const saving = isDeferred && !addsReadOutput ? withoutRestorableCuts(proposed) : proposed;
    if (saving.earlyExit && takesNotes) notes.push({ source: "early_exit", text: saving.earlyExit });
    const { effort, heldBack: effortWaits } = this.router.effort(situation, state, saving.fold?.leftOut);
    if (effort && notes.length === 0 && conversation.messages.at(-1)?.role === "tool") notes.push(EFFORT_NOTE);

    const inSystem = this.#options.placement === "system";
    Object.assign(entry, {
      ...placeNotes(notes, { inSystem, bound, past: situation.shadow ? past : sentEntries }),
      ...(route && { route }),
      ...(effort && { effort }),
      ...(addsReadOutput && situation.applied && { readOutput: true }),
      ...recordChanges(saving, situation),
    });
    if (entry.block && this.#keepsNoteInResult(situation)) entry.blockInResult = true;
    return {
      entry,
      canRestore: blank.canRestore || addsReadOutput,
      saving,
      assessment: { ...assessment, stuck: assessment.stuck && takesNotes },
      skippedReason: this.#advisers.patterns.skippedReason(assessment),
      heldBack: [heldBack ?? [], effortWaits ?? [], saving.heldBack].flat(),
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
    const wantsReadOutput = this.#advisers.wantsReadOutput && !defersReadOutput(situation);
    // A run that goes into shadow mode still sends its earlier cuts, so it keeps the tool that they name.
    const readOutput = offersReadOutput(situation, applied ? wantsReadOutput : (past.at(-1)?.readOutput ?? false));
    return {
      entry: {
        ...blankEntry(situation),
        readOutput,
        ...(situation.inResultsByOption && { inResults: true }),
        ...(situation.bound && { bound: true }),
        ...(shadow && { shadow }),
      },
      canRestore: readOutput || (shadow && transcript.readOutput === "added" && wantsReadOutput),
      assessment: blankAssessment("INIT"),
      skippedReason: null,
      heldBack: [],
      saving: NO_SAVING,
    };
  }
}
