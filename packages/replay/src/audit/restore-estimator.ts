import { describeAction } from "@rb/text";
import type { AssistantMessage, TranscriptMessage, Usage } from "@rb/types";
import { argumentTexts, forEachQuotable, textsOf } from "./quotables.js";

/** One call of a recorded run, beside what a policy would have sent in its place. */
export interface ComparedCall {
  readonly recorded: readonly TranscriptMessage[];
  /** A message that is the same object as in `recorded` counts as unchanged, which is quicker. */
  readonly sent: readonly TranscriptMessage[] | (() => readonly TranscriptMessage[]);
  readonly reply: AssistantMessage;
  /** False promises that this call cuts nothing that the one before did not. Default: true. */
  readonly cutsMore?: boolean;
}

/** The calls that a model would make to get back what was cut, and the characters that they would return in all. */
export interface ExpectedRestore {
  readonly calls: number;
  readonly chars: number;
}

const NONE: ExpectedRestore = { calls: 0, chars: 0 };

/** With a model as the player, 14 of 32 shortened results were restored. */
const SHARE_OF_CUT_READS_RESTORED = 14 / 32;
const NOTICED_CUT_CHARS = 500;
/** A model that looks for one thing asks for a part of a long result. */
const MAX_LOOKED_UP_CHARS = 3000;
const RESTORE_OUTPUT_TOKENS = 120;
/** Restored text is put away again like any other. */
const MAX_CALLS_IN_VIEW = 40;

/**
 * Estimates how often an agent would have had to fetch what was cut from its requests. It expects one restore when the
 * recorded reply's tool calls quote a line or a name that is no longer in the request, and part of one when a read or a
 * search is cut before the model has seen it. Use one for each run, and give it the calls in order.
 *
 * @example
 * const estimator = new RestoreEstimator();
 * const { calls, chars } = estimator.next({ recorded, sent, reply });
 */
export class RestoreEstimator {
  /** What the changed messages held, with the size of the message. Some of it is still in view elsewhere. */
  readonly #maybeHidden = new Map<string, number>();
  /** By the message's place in the recording. */
  #indexed: boolean[] = [];
  #last: { index: number; text: string | undefined } = { index: -1, text: undefined };

  next({ recorded, sent, reply, cutsMore = true }: ComparedCall): ExpectedRestore {
    let request: readonly TranscriptMessage[] | undefined;
    const inView = () => (request ??= typeof sent === "function" ? sent() : sent);
    // What the agent itself dropped is gone with or without the policy.
    const startsAgain = recorded[this.#last.index]?.text !== this.#last.text;
    this.#last = { index: recorded.length - 1, text: recorded.at(-1)?.text };
    if (startsAgain) {
      this.#maybeHidden.clear();
      this.#indexed = [];
    }
    if (cutsMore || startsAgain) this.#index(recorded, inView());
    const lookedUp = this.#lookUps(reply, inView);
    if (lookedUp > 0) return { calls: 1, chars: Math.min(lookedUp, MAX_LOOKED_UP_CHARS) };
    const unseen = cutsMore ? cutFromNewReads(recorded, inView()) : 0;
    if (unseen < NOTICED_CUT_CHARS) return NONE;
    return { calls: SHARE_OF_CUT_READS_RESTORED, chars: unseen * SHARE_OF_CUT_READS_RESTORED };
  }

  #index(recorded: readonly TranscriptMessage[], sent: readonly TranscriptMessage[]): void {
    const unchanged = new Set(sent);
    while (this.#indexed.length < recorded.length) this.#indexed.push(false);
    for (let at = this.#indexed.indexOf(false); at >= 0; at = this.#indexed.indexOf(false, at + 1)) {
      const message = recorded[at];
      if (!message || unchanged.has(message)) continue;
      this.#indexed[at] = true;
      for (const text of textsOf(message)) forEachQuotable(text, (item) => this.#maybeHidden.set(item, text.length));
    }
  }

  /** The size of the largest cut text that the reply quotes from, or 0. */
  #lookUps(reply: AssistantMessage, inView: () => readonly TranscriptMessage[]): number {
    if (this.#maybeHidden.size === 0) return 0;
    const quoted = new Map<string, number>();
    for (const text of argumentTexts(reply.toolCalls)) {
      forEachQuotable(text, (item) => {
        const chars = this.#maybeHidden.get(item);
        // From here on it is in view, in the reply itself.
        if (chars && this.#maybeHidden.delete(item)) quoted.set(item, chars);
      });
    }
    const isHidden = (item: string) =>
      !inView().findLast((message) => textsOf(message).some((text) => text.includes(item)));
    return [...quoted].sort(([, a], [, b]) => b - a).find(([item]) => isHidden(item))?.[1] ?? 0;
  }
}

/** How many characters the newest step's reads and searches lost. */
function cutFromNewReads(recorded: readonly TranscriptMessage[], sent: readonly TranscriptMessage[]): number {
  const newest = (messages: readonly TranscriptMessage[]) =>
    messages.slice(
      Math.max(
        0,
        messages.findLastIndex(({ role }) => role === "assistant"),
      ),
    );
  const sizes = (messages: readonly TranscriptMessage[]) =>
    new Map(messages.flatMap((each) => (each.role === "tool" ? [[each.callId, each.text.length] as const] : [])));
  const step = newest(recorded);
  const [whole, kept] = [sizes(step), sizes(newest(sent))];
  const calls = step[0]?.role === "assistant" ? step[0].toolCalls : [];
  return calls.reduce((chars, call) => {
    const lost = (whole.get(call.id) ?? 0) - (kept.get(call.id) ?? 0);
    return lost > 0 && ["read", "search"].includes(describeAction(call).kind) ? chars + lost : chars;
  }, 0);
}

/** What restores add to a bill: the request is read once more, and their text is written to the cache and read on. */
export function usageOfRestore(
  { calls, chars }: ExpectedRestore,
  request: { readonly tokens: number; readonly tokensPerChar: number; readonly callsLeft: number },
): Usage {
  const restored = chars * request.tokensPerChar;
  return {
    fresh: 0,
    cacheRead: calls * request.tokens + restored * Math.min(request.callsLeft, MAX_CALLS_IN_VIEW),
    cacheWrite: restored,
    output: calls * RESTORE_OUTPUT_TOKENS,
  };
}
