import { guardListener } from "@rb/types/internal";
import { callOf } from "./calls/call-of.js";
import { adviseExit } from "./exit/advise-exit.js";
import { planFold } from "./fold/plan-fold.js";
import { unfoldRereads } from "./fold/unfold-rereads.js";
import { mayEdit, type Settings, settingsOf, type TokenSavingOptions } from "./options.js";
import { planClassic } from "./plan-classic.js";
import { restoreOf } from "./restore/footer.js";
import { planNewResults } from "./results/plan-new-results.js";
import type { SavingEdit, SavingInput, SavingResult } from "./saving-input.js";
import { WordDropper, type WordJob } from "./words/word-dropper.js";

/**
 * Decides what to shorten and what to fold in each request of one run. It holds no state of the run: a new one decides
 * the same from the same input.
 */
export class TokenSaver {
  /** Whether its cuts name `read_output`, so that the tool should be offered. */
  readonly usesReadOutput: boolean;
  readonly #settings: Settings;
  readonly #onError: (error: unknown) => void;
  readonly #words: WordDropper;

  /** `onError` hears of a hook that failed. The request goes out all the same. Default: a process warning. */
  constructor(options: TokenSavingOptions = {}, onError?: (error: unknown) => void) {
    const settings = settingsOf(options);
    this.#settings = settings;
    this.#onError = guardListener(onError);
    this.#words = new WordDropper(settings.words, this.#onError);
    this.usesReadOutput = settings.mode !== "classic" && (settings.compresses || settings.words.enabled);
  }

  async plan(input: SavingInput): Promise<SavingResult> {
    const settings = this.#settings;
    const { mode, compresses, words, exit } = settings;
    const heldBack: string[] = [];
    const edits = new Map<number, SavingEdit>();
    const add = (more: readonly SavingEdit[]): void => {
      for (const edit of more) edits.set(edit.index, edit);
    };
    const textAt = (index: number): string =>
      edits.get(index)?.text ?? input.shortened.get(index) ?? input.messages[index]?.text ?? "";

    if (compresses && mode === "classic") {
      const cuts = planClassic(input, settings);
      if (!input.bound) add(cuts);
      else if (cuts.length > 0) heldBack.push("Classic compression is held back, because the history is bound.");
    } else if (compresses) add(await planNewResults(input, settings, this.#onError));

    const jobs = words.enabled ? this.#wordJobs(input, textAt) : [];
    if (jobs.length > 0 && (input.bound || mode === "append-only")) {
      heldBack.push(
        `Word-level compression is held back, because ${input.bound ? "the history is bound" : "the mode is append-only"}.`,
      );
    } else add((await this.#words.run(jobs)).map((edit) => ({ ...edit, kind: "words" })));

    const folding = compresses && settings.folds ? planFold(input, textAt, settings) : undefined;
    const gone = new Set(folding?.fold.leftOut);
    add(folding?.edits ?? []);
    add(unfoldRereads(input, gone));

    const earlyExit = await adviseExit(input, exit).catch((error: unknown) => void this.#onError(error));
    return {
      edits: [...edits.values()].filter(({ index }) => !gone.has(index)).sort((a, b) => a.index - b.index),
      ...(folding && { fold: folding.fold }),
      heldBack,
      ...this.#words.takeCounts(),
      ...(earlyExit && { earlyExit }),
    };
  }

  #wordJobs(input: SavingInput, textAt: (index: number) => string): WordJob[] {
    const { messages, leftOut } = input;
    let age = messages.filter(({ role }) => role === "assistant").length;
    let followsFold = false;
    return messages.flatMap((message, index) => {
      if (message.role === "assistant") age--;
      if (message.role === "assistant") followsFold = leftOut?.has(index - 1) ?? false;
      // A result beside folded steps may hold their account.
      if (message.role !== "tool" || followsFold || leftOut?.has(index) || leftOut?.has(index + 1)) return [];
      if (!mayEdit(message, callOf(messages, index), this.#settings)) return [];
      const job = this.#words.jobFor(message, textAt(index), age, restoreOf(input));
      return job ? { ...job, index } : [];
    });
  }
}
