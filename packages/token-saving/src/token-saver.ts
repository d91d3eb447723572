import { compressToolOutput } from "./compress-tool-output.js";
import { type Settings, settingsOf, type TokenSavingOptions } from "./options.js";
import type { SavingInput, SavingResult } from "./saving-input.js";

/** Decides what to shorten in each request of one run. */
export class TokenSaver {
  /** Whether its cuts name `read_output`, so that the tool should be offered. */
  readonly usesReadOutput: boolean;
  readonly #settings: Settings;

  constructor(options: TokenSavingOptions = {}, _onError?: (error: unknown) => void) {
    this.#settings = settingsOf(options);
    this.usesReadOutput = this.#settings.compresses && this.#settings.mode !== "classic";
  }

  async plan({ messages, shortened, bound }: SavingInput): Promise<SavingResult> {
    const { mode, compresses, keepRecent, classic } = this.#settings;
    const result: SavingResult = { edits: [], heldBack: [], perplexityCacheHits: 0, sideCalls: [] };
    if (!compresses || mode !== "classic") return result;
    const results = messages.flatMap((message, index) => (message.role === "tool" ? [{ message, index }] : []));
    for (const { message, index } of results.slice(0, Math.max(0, results.length - keepRecent))) {
      if (message.locked || shortened.has(index)) continue;
      const text = compressToolOutput(message.text, classic);
      if (text !== message.text) result.edits.push({ index, text, kind: "result" });
    }
    if (!bound || result.edits.length === 0) return result;
    return { ...result, edits: [], heldBack: ["Classic compression is held back, because the history is bound."] };
  }
}
