import { TokenSaver } from "@rb/token-saving";
import type { Arm, TranscriptMessage } from "@rb/types";
import type { RunOptions } from "../options/run-options.js";
import { allowedEdits } from "../planning/history-gate.js";
import { ratesOf } from "../prices/price.js";
import type { Services } from "./services.js";

/**
 * For a framework that hands over each tool result alone, before the request exists, and never again. The cuts made
 * here go on record as the next call's `madeEdits`.
 */
export class EarlyCuts {
  /** False in shadow mode and in the `off` arm, where a cut must not be sent. */
  readonly applied: boolean;
  /** Whether the agent should be given `read_output`. */
  readonly usesReadOutput: boolean;
  readonly #saver: TokenSaver | undefined;
  readonly #services: Services;
  readonly #declaredTools: RunOptions["declaredTools"];

  constructor({ tokenSaving, shadow, declaredTools }: RunOptions, services: Services, arm: Arm | null) {
    this.#saver = tokenSaving === false || arm === "off" ? undefined : new TokenSaver(tokenSaving, services.onError);
    this.#services = services;
    this.#declaredTools = declaredTools;
    this.applied = arm !== "off" && !shadow;
    this.usesReadOutput = this.applied && (this.#saver?.usesReadOutput ?? false);
  }

  /** Shorter text for the last of `messages`, if there is any. `made` has the earlier cuts, by call id. */
  async shorten(
    messages: readonly TranscriptMessage[],
    made: ReadonlyMap<string, string>,
    { canRestore, model }: { canRestore: boolean; model?: string | undefined },
  ): Promise<string | undefined> {
    const history = { bound: true, sent: messages.length - 1 };
    const shortened = new Map<number, string>();
    messages.slice(0, -1).forEach((message, index) => {
      const text = message.role === "tool" ? made.get(message.callId) : undefined;
      if (text !== undefined) shortened.set(index, text);
    });
    const result = await this.#saver?.plan({
      ...{ ...history, messages, shortened, canRestore },
      rates: ratesOf(this.#services.prices.price(model), false),
      declaredTools: this.#declaredTools,
      cacheExpired: false,
      earlyExitSent: true,
    });
    return allowedEdits(result?.edits ?? [], messages, history)[0]?.text;
  }
}
