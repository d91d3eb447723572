import type { SavingResult } from "@rb/token-saving";
import type { Arm, Plan, RecordEntry } from "@rb/types";
import { foldNotes } from "../guidance/fold-notes.js";
import { placeNotes } from "../guidance/place-notes.js";
import type { RunOptions } from "../options/run-options.js";
import { USUAL_TOKENS_PER_CHAR } from "../prices/bill-call.js";
import type { Conversation } from "../record/conversation.js";
import type { JoinedThread } from "../record/join-thread.js";
import type { Overlay } from "../record/overlay.js";
import { RecordIndex } from "../record/record-index.js";
import { chooseRoute } from "../routing/choose-route.js";
import type { Services } from "../session/services.js";
import { Advisers, NO_SAVING } from "./advisers.js";
import { blankAssessment, blankEntry, type Decision } from "./decision.js";
import { offersReadOutput } from "./history-gate.js";
import { placeMarks } from "./place-marks.js";
import { sizeWithoutRb, sizeWithRb } from "./request-sizes.js";
import type { Situation } from "./situation.js";

/** A caller that has changed its own prefix this often in a row is expected to do so again. */
const CHURN_CALLS = 2;

type Choice = Pick<Decision, "entry" | "assessment" | "skippedReason" | "heldBack"> & { readonly saving: SavingResult };

/** The pipeline for one run: score, monitors, patterns, route, compress, mark. */
export class CallPlanner {
  readonly #options: RunOptions;
  readonly #services: Services;
  readonly #conversation: Conversation;
  readonly #advisers: Advisers;
  readonly #control: boolean;
  readonly #applied: boolean;
  readonly #droppedRoutes = new Set<string>();
  #record: RecordIndex;
  #rewrittenInARow = 0;

  constructor(options: RunOptions, services: Services, conversation: Conversation, arm: Arm | null) {
    this.#options = options;
    this.#services = services;
    this.#conversation = conversation;
    this.#advisers = new Advisers(options, services, conversation);
    this.#record = new RecordIndex(conversation);
    this.#control = arm === "off";
    this.#applied = !this.#control && !options.shadow;
  }

  async decide(situation: Situation, thread: JoinedThread): Promise<Decision> {
    this.#rewrittenInARow = situation.rewritten ? this.#rewrittenInARow + 1 : 0;
    this.#record = this.#record.of(situation.past);
    const { sentOverlay, wholeOverlay } = this.#record;
    const onRecord = this.#options.shadow ? wholeOverlay : sentOverlay;
    const choice = await this.#choose(situation, onRecord).catch((error: unknown) => {
      this.#services.onError(error);
      return this.#asBefore(situation, situation.past.at(-1), [
        "A fault in rb: the request has only the changes on record.",
      ]);
    });
    const edits = this.#reportEdits(choice.saving, situation, onRecord);
    const { entry } = choice;
    const overlay = onRecord.with(entry);

    const model = situation.transcript.model ?? this.#options.model;
    const withoutRb = { model, ...sizeWithoutRb(this.#conversation, situation) };
    const size = sizeWithRb(this.#conversation, situation, overlay, entry, this.#canRestore(situation, entry));
    const withRb = { model: entry.route ?? model, ...size };
    return {
      plan: this.#plan(situation, thread, choice, this.#options.shadow ? sentOverlay : overlay),
      applied: this.#applied,
      edits,
      perplexityCacheHits: choice.saving.perplexityCacheHits,
      billing: {
        withoutRb,
        withRb: this.#control ? withoutRb : withRb,
        keptForAnHour: situation.keptForAnHour,
        sideCalls: choice.saving.sideCalls,
      },
      messages: thread.messages,
      ...choice,
    };
  }

  /** The decision as it stands once its call has gone to the agent's own model. Later calls avoid the route. */
  dropRoute(decision: Decision): Decision {
    const { route, ...entry } = decision.entry;
    if (route === undefined) return decision;
    this.#droppedRoutes.add(route);
    return { ...decision, entry };
  }

  async #choose(situation: Situation, overlay: Overlay): Promise<Choice> {
    const { past, anchor, bound } = situation;
    const { byAnchor, told, sentEntries } = this.#record;
    const askedBefore = byAnchor.get(anchor);
    if (askedBefore) return this.#asBefore(situation, askedBefore, []);

    const assessment = this.#advisers.assess(situation);
    const { state, difficulty } = assessment;
    const scored = Object.assign(this.#blankEntry(situation), {
      state,
      difficulty,
      fired: assessment.firings.map(({ name }) => name),
    });
    if (this.#control) return { entry: scored, assessment, skippedReason: null, heldBack: [], saving: NO_SAVING };

    const notes = situation.takesNotes ? await this.#advisers.notes(situation, assessment, told) : [];
    const { route, heldBack } = this.#route(situation, overlay, state);
    const saving = await this.#advisers.saving(situation, {
      shortened: overlay.results,
      model: route ?? situation.transcript.model ?? this.#options.model,
      canRestore: this.#canRestore(situation, scored),
      coldCache: situation.cacheExpired || route !== past.at(-1)?.route,
      earlyExitSent: told.has("early_exit"),
    });
    if (saving.earlyExit && situation.takesNotes) notes.push({ source: "early_exit", text: saving.earlyExit });

    const entry: RecordEntry = Object.assign(scored, {
      ...placeNotes(notes, {
        inSystem: this.#options.placement === "system",
        bound,
        past: this.#options.shadow ? past : sentEntries,
      }),
      ...(route && { route }),
      edits: saving.edits.map(({ index, text }) => ({ key: this.#conversation.turns[index]?.key ?? "", text })),
    });
    return {
      entry,
      assessment: { ...assessment, stuck: assessment.stuck && situation.takesNotes },
      skippedReason: this.#advisers.patterns.skippedReason(assessment),
      heldBack: [...(heldBack ? [heldBack] : []), ...saving.heldBack],
      saving,
    };
  }

  /** Nothing new: for a request that was answered before, and after a fault. */
  #asBefore(situation: Situation, before: RecordEntry | undefined, heldBack: string[]): Choice {
    // A run that leaves shadow mode must not repeat what was never sent.
    const { systemSuffix, route } = (before?.shadow && !this.#options.shadow ? undefined : before) ?? {};
    const state = before?.state ?? "INIT";
    return {
      entry: { ...this.#blankEntry(situation), state, ...(systemSuffix && { systemSuffix }), ...(route && { route }) },
      assessment: blankAssessment(state),
      skippedReason: null,
      heldBack,
      saving: NO_SAVING,
    };
  }

  /** Whether the request has `read_output` or, in shadow mode, would have it. */
  #canRestore({ transcript }: Situation, { readOutput, shadow }: RecordEntry): boolean {
    return readOutput || Boolean(shadow && transcript.readOutput === "added" && this.#advisers.wantsReadOutput);
  }

  #blankEntry(situation: Situation): RecordEntry {
    // A run that goes into shadow mode still sends its earlier cuts, so it keeps the tool that they name.
    const wanted = this.#applied ? this.#advisers.wantsReadOutput : (situation.past.at(-1)?.readOutput ?? false);
    const readOutput = offersReadOutput(situation, wanted);
    return {
      ...blankEntry(situation),
      readOutput,
      ...(situation.foldsByOption && { inResults: true }),
      ...(this.#options.shadow && { shadow: true }),
    };
  }

  #route(situation: Situation, overlay: Overlay, state: RecordEntry["state"]): ReturnType<typeof chooseRoute> {
    if (!this.#options.modelRouting) return {};
    const cachedTokens = overlay.charsBefore(situation.cacheExpired ? 0 : situation.stable) * USUAL_TOKENS_PER_CHAR;
    const newTokens = overlay.charsBefore(this.#conversation.turns.length) * USUAL_TOKENS_PER_CHAR - cachedTokens;
    const ownModel = situation.transcript.model ?? this.#options.model;
    return chooseRoute(
      { state, past: situation.past, ownModel, cachedTokens, newTokens, dropped: this.#droppedRoutes },
      this.#options,
      this.#services.prices,
    );
  }

  #reportEdits({ edits }: SavingResult, { call }: Situation, overlay: Overlay): Decision["edits"] {
    const { turns } = this.#conversation;
    return edits.map(({ index, text, kind }) => {
      const { message, chars, replyIndex } = turns[index] as (typeof turns)[number];
      const askedAfter = turns[replyIndex - 1]?.key ?? "";
      return {
        callId: message.role === "tool" ? message.callId : "",
        resultOfStep: this.#record.byAnchor.get(askedAfter)?.call ?? Math.max(0, call - 1),
        originalChars: chars,
        shortenedChars: text.length,
        charsSaved: (overlay.results.get(index)?.length ?? chars) - text.length,
        text,
        kind,
      };
    });
  }

  #plan(situation: Situation, { first, shift }: JoinedThread, { entry, saving }: Choice, overlay: Overlay): Plan {
    const { systemSuffix } = (this.#applied ? entry : this.#record.sentEntries.at(-1)) ?? {};
    const marked = this.#applied && this.#options.cacheMarks !== false;
    const marking = { edits: saving.edits, shift, churns: this.#rewrittenInARow >= CHURN_CALLS };
    const plan = {
      ...overlay.toPlan(first, shift),
      cacheMarks: marked ? placeMarks(this.#conversation, situation, marking) : [],
      ...(systemSuffix && { systemSuffix }),
      ...(this.#applied && entry.route && { model: entry.route }),
      ...(situation.transcript.readOutput === "added" && !entry.readOutput && { withoutReadOutput: true }),
    };
    return situation.folds ? foldNotes(plan, situation.transcript.messages) : plan;
  }
}
