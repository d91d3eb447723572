import { isErrorLine } from "@rb/text";
import { hashText } from "@rb/text/internal";
import { RbError } from "@rb/types";
import { beforeDeadline } from "@rb/types/internal";
import type { Result } from "../history/result.js";
import type { Settings } from "../options.js";
import { handleOf } from "../restore/handle-of.js";
import { footer, type Treatment, withoutFooter } from "../shorten/markers.js";
import { classifyWords } from "./classify-words.js";
import type { SideCall } from "./word-classifier.js";

/** One model call waits this long for the classifier, over all its windows. */
const CLASSIFIER_MS = 10_000;
const WINDOWS_AT_ONCE = 8;
const MAX_TEXT_CHARS = 100_000;
const NOT_PROSE = /^(?:\s{2}|\t|[[{#$>|@<]|\/[/*]|\d+[\t:→])|[{};]$|\w\(| [=|] |":/;

/** A result whose prose is due to be thinned. It holds copies, since the result may change while the classifier works. */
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
  /** Texts that were found to hold too little prose, so that they are not read again on every call. */
  readonly #withoutProse = new WeakMap<Result, string>();
  readonly #settings: Settings["words"];
  readonly #onError: (error: unknown) => void;

  constructor(settings: Settings["words"], onError: (error: unknown) => void) {
    this.#settings = settings;
    this.#onError = onError;
  }

  /** What is due for a result that is `age` calls old. */
  jobFor(result: Result, age: number, canRestore: boolean): WordJob | undefined {
    const { recentCutoff, midCutoff, keepRatioMid, keepRatioOld, minContentWords } = this.#settings;
    const { text, treatment, output, index } = result;
    if (
      age < recentCutoff ||
      output.structure().defined.size > 0 ||
      text.length > MAX_TEXT_CHARS ||
      this.#withoutProse.get(result) === text
    )
      return undefined;
    const due: Treatment = age < midCutoff ? "Terse" : "Very terse";
    if (treatment === due || treatment === "Very terse") {
      this.#counts.perplexityCacheHits++;
      return undefined;
    }
    const isThinned = treatment === "Terse";
    const lines = splitProse(treatment ? withoutFooter(text) : text, isThinned ? 2 : 6);
    if (lines.filter(Array.isArray).flat().length < (isThinned ? 1 : Math.max(1, minContentWords))) {
      this.#withoutProse.set(result, text);
      return undefined;
    }
    const keepRatio = due === "Terse" ? keepRatioMid : Math.min(1, keepRatioOld / (isThinned ? keepRatioMid : 1));
    return {
      index,
      chars: text.length,
      keepRatio,
      lines,
      footer: footer(due, handleOf(result.message), canRestore),
    };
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
