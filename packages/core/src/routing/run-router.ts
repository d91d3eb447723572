import { modelFacts, readsReasoningOf } from "@rb/providers";
import { type Effort, type FsmState, RbError } from "@rb/types";
import type { RunOptions } from "../options/run-options.js";
import type { Situation } from "../planning/situation.js";
import type { Services } from "../session/services.js";
import { chooseRoute, targetOf } from "./choose-route.js";

/** Picks the model and the reasoning effort for each call of one run. */
export class RunRouter {
  /** Models that refused a request of this run, or could not be made. */
  readonly droppedRoutes = new Set<string>();
  effortWasRefused = false;
  readonly #options: RunOptions;
  readonly #services: Services;
  #hasWarned = false;

  constructor(options: RunOptions, services: Services) {
    this.#options = options;
    this.#services = services;
  }

  model(situation: Situation, state: FsmState): { route?: string; heldBack?: string } {
    if (!this.#options.modelRouting) return {};
    const { onRecord, conversation, past, tokensPerChar, model: ownModel } = situation;
    const cachedTokens = onRecord.charsBefore(situation.cacheExpired ? 0 : situation.stable) * tokensPerChar;
    const newTokens = onRecord.charsBefore(conversation.turns.length) * tokensPerChar - cachedTokens;
    const input = { state, past, ownModel, cachedTokens, newTokens, dropped: this.droppedRoutes };
    const chosen = chooseRoute(input, this.#options, this.#services.prices);
    const warning = chosen.route === past.at(-1)?.route ? undefined : lostReasoning(situation, chosen.route);
    if (!warning) return chosen;
    if (situation.applied && !this.#hasWarned) this.#services.onError(new RbError(warning));
    this.#hasWarned = true;
    return { ...chosen, heldBack: [chosen.heldBack, warning].filter(Boolean).join(" ") };
  }

  /** The effort to change to, if any. `leftOut` holds the messages that this call's own fold takes away. */
  effort(
    situation: Situation,
    state: FsmState,
    leftOut: readonly number[] = [],
  ): { effort?: Effort; heldBack?: string } {
    const { effortRouting, modelRouting = {}, placement } = this.#options;
    if (!effortRouting || this.effortWasRefused) return {};
    const { transcript, onRecord, conversation, model, takesNotes, notesInResults } = situation;
    const standing = [...onRecord.efforts].filter(
      ([index]) => !onRecord.leftOut.has(index) && !leftOut.includes(index),
    );
    const effort = targetOf(effortRouting, state) ?? transcript.effort;
    if (!effort || effort === (standing.at(-1)?.[1] ?? transcript.effort)) return {};

    const waits = (reason: string) => ({ heldBack: `The effort is not changed to ${effort}: ${reason}.` });
    const unfit = [model ?? "an unnamed model", ...Object.values(modelRouting)].find(
      (id) => !modelFacts(id).changesEffortInHistory,
    );
    if (unfit) return waits(`${unfit} would lose its cache`);
    if (!transcript.effort) return waits("this request takes no change of effort from rb");
    // The provider starts a new effort only with a user's turn that holds more than tool results.
    const hasText = conversation.messages.at(-1)?.role === "user" || (!notesInResults && placement !== "system");
    return takesNotes && hasText ? { effort } : waits("it can start only with text in the user's turn");
  }
}

/** What a switch to `route` costs the run besides the cache: a model drops, with no error, reasoning that it cannot read. */
function lostReasoning({ conversation, record, onRecord, model }: Situation, route: string | undefined) {
  const reader = route ?? model;
  const writer = conversation
    .signedReplies()
    .filter((index) => onRecord.keepsThinking(index))
    .map((index) => record.byAnchor.get(conversation.keyAt(index - 1))?.route ?? model)
    .find((id) => id && reader && !readsReasoningOf(reader, id));
  return writer && `Routing may lose earlier reasoning: ${reader} is not known to read that of ${writer}.`;
}
