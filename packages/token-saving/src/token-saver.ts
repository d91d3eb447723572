import { RbError } from "@rb/types";
import { beforeDeadline, guardListener } from "@rb/types/internal";
import { adviseExit } from "./exit/advise-exit.js";
import { callOf } from "./history/call-of.js";
import { History } from "./history/history.js";
import type { Result } from "./history/result.js";
import { mayEdit, type Settings, settingsOf, type TokenSavingOptions } from "./options.js";
import { planClassic } from "./plan-classic.js";
import type { SavingEdit, SavingInput, SavingResult } from "./saving-input.js";
import { runBatch } from "./shorten/run-batch.js";
import { finish, shortenNew } from "./shorten/shorten.js";
import { WordDropper, type WordJob } from "./words/word-dropper.js";

const COMPRESSOR_MS = 5000;

/** Decides what to shorten in each request of one run. Its fields are only a cache: a new one decides the same. */
export class TokenSaver {
  /** Whether its cuts name `read_output`, so that the tool should be offered. */
  readonly usesReadOutput: boolean;
  readonly #settings: Settings;
  readonly #onError: (error: unknown) => void;
  readonly #words: WordDropper;
  #history = new History();
  #claimsChecked = false;

  /** `onError` hears of a hook that failed. The request goes out all the same. Default: a process warning. */
  constructor(options: TokenSavingOptions = {}, onError?: (error: unknown) => void) {
    const settings = settingsOf(options);
    this.#settings = settings;
    this.#onError = guardListener(onError);
    this.#words = new WordDropper(settings.words, this.#onError);
    this.usesReadOutput = settings.mode !== "classic" && (settings.compresses || settings.words.enabled);
  }

  async plan(input: SavingInput): Promise<SavingResult> {
    const { mode, compresses, words, exit } = this.#settings;
    const heldBack: string[] = [];
    let edits: SavingEdit[] = [];
    if (compresses && mode === "classic") {
      edits = planClassic(input, this.#settings);
      if (input.bound && edits.splice(0).length > 0)
        heldBack.push("Classic compression is held back, because the history is bound.");
    } else if (compresses) edits = this.#shorten(input, await this.#askCompressor(input));

    const jobs = words.enabled ? this.#wordJobs(input, edits) : [];
    if (jobs.length > 0 && (input.bound || mode === "append-only")) {
      heldBack.push(
        `Word-level compression is held back, because ${input.bound ? "the history is bound" : "the mode is append-only"}.`,
      );
    } else if (jobs.length > 0) {
      const thinned = (await this.#words.run(jobs)).map((edit): SavingEdit => ({ ...edit, kind: "words" }));
      edits = [...new Map([...edits, ...thinned].map((edit) => [edit.index, edit])).values()].sort(
        (a, b) => a.index - b.index,
      );
    }
    const earlyExit = await adviseExit(input, exit).catch((error: unknown) => void this.#onError(error));
    return { edits, heldBack, ...this.#words.takeCounts(), ...(earlyExit && { earlyExit }) };
  }

  /** `auto` and `append-only`. It never waits, so that two plans at once cannot meet in the history. */
  #shorten(input: SavingInput, rewritten: ReadonlyMap<number, string>): SavingEdit[] {
    const { shortened, sent, canRestore } = input;
    const editable = this.#read(input, shortened, sent);
    const history = this.#history;
    const mayRewrite = this.#settings.mode === "auto" && !input.bound;
    const setting = { history, canRestore, isGentle: !mayRewrite || !canRestore };
    const redo = (result: Result): void => {
      history.withdraw(result);
      const own = rewritten.get(result.index);
      history.show(result, own === undefined ? shortenNew(result, setting) : finish(result, own, "Rewritten", setting));
    };
    const fresh = editable.filter(({ index }) => index >= sent && !shortened.has(index));
    // When the framework has trimmed a copy that a marker points at, the lines come back.
    if (mayRewrite && !this.#claimsChecked)
      for (const result of editable) if (!history.keepsClaims(result)) redo(result);
    for (const result of fresh) redo(result);
    if (mayRewrite) runBatch(editable, input, setting);
    const edits = editable.filter(({ index, text, message }) => text !== (shortened.get(index) ?? message.text));
    // A repair counts only once it is on record.
    this.#claimsChecked ||= mayRewrite && edits.every(({ index }) => index >= sent);
    return edits.map(({ index, text }) => ({ index, text, kind: "result" }));
  }

  /** Brings the history up to date, and gives the results that may be edited. New ones from `undecided` on are left open. */
  #read({ messages }: SavingInput, shortened: ReadonlyMap<number, string>, undecided: number): Result[] {
    if (!this.#history.extend(messages)) {
      this.#history = new History();
      this.#history.extend(messages);
      this.#claimsChecked = false;
    }
    return this.#history.results.filter((result) => {
      const { index, message, call } = result;
      const isEditable = mayEdit(message, call, this.#settings);
      if (isEditable && index >= undecided && !shortened.has(index)) this.#history.withdraw(result);
      else this.#history.show(result, shortened.get(index) ?? message.text);
      return isEditable;
    });
  }

  async #askCompressor({ messages, sent, shortened }: SavingInput): Promise<Map<number, string>> {
    const { compressor } = this.#settings;
    const texts = new Map<number, string>();
    if (!compressor) return texts;
    const ask = async (index: number): Promise<void> => {
      const message = messages[index];
      const call = callOf(messages, index);
      if (message?.role !== "tool" || shortened.has(index) || !mayEdit(message, call, this.#settings)) return;
      const output = {
        text: message.text,
        toolName: call?.name ?? "",
        toolInput: call?.input,
        isError: message.isError ?? false,
      };
      const text = await beforeDeadline("compressor", COMPRESSOR_MS, () => compressor(output));
      if (typeof text === "string") texts.set(index, text);
      else if (text != null)
        throw new RbError(`compressor must return a string or undefined, not a value of type ${typeof text}.`);
    };
    await Promise.all(messages.slice(sent).map((_, offset) => ask(sent + offset).catch(this.#onError)));
    return texts;
  }

  #wordJobs(input: SavingInput, edits: readonly SavingEdit[]): WordJob[] {
    const texts = new Map([...input.shortened, ...edits.map(({ index, text }) => [index, text] as const)]);
    const editable = this.#read(input, texts, Infinity);
    const { results, copies, interests } = this.#history;
    const pointedAt = new Set(
      results.flatMap((result) => result.claims.map((claim) => copies.resolve(result, claim)?.source)),
    );
    return editable.flatMap((result) =>
      pointedAt.has(result) ? [] : (this.#words.jobFor(result, interests.now - result.turn, input.canRestore) ?? []),
    );
  }
}
