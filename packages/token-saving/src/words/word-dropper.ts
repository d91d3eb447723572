import { isErrorLine } from "@rb/text";
import { hashText } from "@rb/text/internal";
import { RbError, type ToolMessage } from "@rb/types";
import { beforeDeadline } from "@rb/types/internal";
import type { Settings } from "../options.js";
import { footer, type Restore } from "../restore/footer.js";
import { handleOf } from "../restore/handle-of.js";
import { isDeclaration, withoutLineNumber } from "../results/source-lines.js";
import { classifyWords } from "./classify-words.js";
import type { SideCall } from "./word-classifier.js";

/** One model call waits this long for the classifier, over all its windows. */
const CLASSIFIER_MS = 10_000;
const WINDOWS_AT_ONCE = 8;
const MAX_TEXT_CHARS = 100_000;
const NEARLY_ALL = 0.85;
const NOT_PROSE = /^(?:\s{2}|\t|[[{#$>|@<]|\/[/*]|\d+[\t:→])|[{};]$|\w\(| [=|] |":/;

/** A result whose prose is due to be thinned. */
export interface WordJob {
  readonly index: number;
  readonly chars: number;
  readonly keepRatio: number;
  readonly lines: readonly (string | string[])[];
  readonly footer: string;
}

/** Drops words from the prose of old results. Code, data, errors and markers are left as they are. */
export class WordDropper {
  /** Counted until `takeCounts`, so that a classifier's late report is billed to the next call. */
  #counts = { perplexityCacheHits: 0, sideCalls: [] as SideCall[] };
  readonly #decided = new Map<string, string>();
  readonly #proseWords = new WeakMap<ToolMessage, number>();
  readonly #settings: Settings["words"];
  readonly #onError: (error: unknown) => void;

  constructor(settings: Settings["words"], onError: (error: unknown) => void) {
    this.#settings = settings;
    this.#onError = onError;
  }

  /** What is due for a result that is `age` calls old, and now reads `text`. */
  jobFor(result: ToolMessage, text: string, age: number, restore: Restore): Omit<WordJob, "index"> | undefined {
    const { recentCutoff, midCutoff, keepRatioMid, keepRatioOld, minContentWords } = this.#settings;
    if (age < recentCutoff || result.text.length > MAX_TEXT_CHARS) return undefined;
    const original = this.#proseWords.get(result) ?? proseWordsOf(result.text);
    this.#proseWords.set(result, original);
    if (original < Math.max(1, minContentWords)) return undefined;
    const isWhole = text === result.text;
    // A text that was changed is looked at again only at a cutoff, or a generous classifier would rewrite it on every call.
    const lines = isWhole || age === recentCutoff || age === midCutoff ? splitProse(text, isWhole ? 6 : 2) : [];
    const keepRatio = ((age < midCutoff ? keepRatioMid : keepRatioOld) * original) / countWords(lines);
    if (!isWhole && keepRatio > NEARLY_ALL) {
      this.#counts.perplexityCacheHits++;
      return undefined;
    }
    const ending = footer(handleOf(result), restore, { how: " by dropping words" });
    return { chars: text.length, keepRatio, lines, footer: text.endsWith(ending) ? "" : ending };
  }

  /** The new text for each job, where it is shorter. */
  async run(jobs: readonly WordJob[]): Promise<{ index: number; text: string }[]> {
    const attempt = { deadline: Date.now() + CLASSIFIER_MS, failed: false };
    const edits: { index: number; text: string }[] = [];
    for (const { index, chars, keepRatio, lines, footer } of jobs) {
      const key = hashText(JSON.stringify([keepRatio, lines]));
      let body = this.#decided.get(key);
      if (body === undefined) {
        const flags = await this.#classify(lines.filter(Array.isArray).flat(), keepRatio, attempt);
        let next = 0;
        body = lines
          .map((line) => (Array.isArray(line) ? line.filter(() => flags[next++]).join(" ") : line))
          .join("\n");
        this.#decided.set(key, body);
      } else this.#counts.perplexityCacheHits++;
      if (body.length + footer.length < chars) edits.push({ index, text: (body + footer).toWellFormed() });
    }
    return edits;
  }

  takeCounts(): { perplexityCacheHits: number; sideCalls: SideCall[] } {
    const counts = this.#counts;
    this.#counts = { perplexityCacheHits: 0, sideCalls: [] };
    return counts;
  }

  async #classify(
    words: string[],
    keepRatio: number,
    attempt: { deadline: number; failed: boolean },
  ): Promise<boolean[]> {
    const { classifier, windowWords } = this.#settings;
    const context = { keepRatio, reportUsage: (call: SideCall) => void this.#counts.sideCalls.push(call) };
    const classifyWindow = async (window: string[]): Promise<readonly boolean[]> => {
      if (!classifier || attempt.failed) return classifyWords(window, context);
      try {
        const flags = await beforeDeadline("perplexityClassifier", Math.max(1, attempt.deadline - Date.now()), () =>
          classifier(window, context),
        );
        if (flags?.length === window.length) return flags;
        throw new RbError(`perplexityClassifier gave ${flags?.length ?? "no"} flags for ${window.length} words.`);
      } catch (error) {
        if (!attempt.failed) this.#onError(error);
        attempt.failed = true;
        return classifyWords(window, context);
      }
    };
    const windows = Array.from({ length: Math.ceil(words.length / windowWords) }, (_, at) =>
      words.slice(at * windowWords, (at + 1) * windowWords),
    );
    const flags: (readonly boolean[])[] = [];
    while (windows.length > 0)
      flags.push(...(await Promise.all(windows.splice(0, WINDOWS_AT_ONCE).map(classifyWindow))));
    return flags.flat();
  }
}

/** Each line of prose as its words, and any other line as it is. */
function splitProse(text: string, minWords: number): (string | string[])[] {
  let inFence = false;
  return text.split("\n").map((line) => {
    if (line.startsWith("```")) inFence = !inFence;
    const words = inFence || NOT_PROSE.test(line) ? [] : (line.match(/\S+/g) ?? []);
    return words.length >= minWords && !isErrorLine(line) ? words : line;
  });
}

const countWords = (lines: readonly (string | string[])[]): number => lines.filter(Array.isArray).flat().length;

/** The comments of source code do not count as prose. */
const proseWordsOf = (text: string): number =>
  text.split("\n").some((line) => isDeclaration(withoutLineNumber(line))) ? 0 : countWords(splitProse(text, 6));
