import type { ToolCall, ToolMessage } from "@rb/types";
import { functionOption, parseOptions } from "@rb/types/internal";
import { z } from "zod";
import { isRestoreCall } from "./calls/is-restore-call.js";
import { classicRule } from "./compress-tool-output.js";
import type { Step } from "./exit/build-steps.js";
import type { ExitSignals } from "./exit/exit-signals.js";
import type { WordClassifier } from "./words/word-classifier.js";

export const SAVING_MODES = ["auto", "append-only", "classic", "off"] as const;
export type SavingMode = (typeof SAVING_MODES)[number];

/** A new tool result, as a `Compressor` sees it. */
export interface ToolOutput {
  readonly text: string;
  readonly toolName: string;
  readonly toolInput: unknown;
  readonly isError: boolean;
}

/** Shortens a result before it is first sent. `undefined` leaves it to rb, and the same text keeps it whole. */
export type Compressor = (output: ToolOutput) => string | undefined | Promise<string | undefined>;

export interface TokenSavingOptions {
  /** Default `auto`, or `classic` when one of that mode's four options is given. */
  mode?: SavingMode;
  /** Whether the mode shortens tool results. Default true. */
  enableCompression?: boolean;
  /** A read, search, diff, query or fetch arrives whole up to this many characters. Default 30,000. */
  maxResultChars?: number;
  /** Whether `auto` folds old steps into a short account of them. Default true. */
  enableFolding?: boolean;
  /** Tools whose results are always sent whole, and never folded. */
  excludeTools?: readonly string[];
  /** Your own compressor, tried first in `auto` and `append-only`. */
  compressor?: Compressor;

  /** `classic`: longer results are cut. Default 1800. */
  compressThresholdChars?: number;
  /** `classic`: how many of the newest results stay whole. Default 2. */
  keepRecentToolMessages?: number;
  /** `classic`: default 900. */
  headKeepChars?: number;
  /** `classic`: default 700. */
  tailKeepChars?: number;

  /** Whether a long run that is stuck is told, once, to submit its best answer. Default true. */
  enableEarlyExit?: boolean;
  /** The first model call, counted from 0, that may be told so. Default 40. */
  earlyExitMinCallIndex?: number;
  earlyExitText?: string;
  /** Replaces the built-in signals. A missing one counts as 0. */
  signalsFn?: (steps: readonly Step[]) => Partial<ExitSignals> | Promise<Partial<ExitSignals>>;

  /** Whether words are dropped from old prose. Default false. */
  enablePerplexityCompression?: boolean;
  /** Picks the words to keep. Without one, or when it fails, a local heuristic does. */
  perplexityClassifier?: WordClassifier;
  /** Results younger than this many model calls keep every word. Default 3. */
  perplexityRecentCutoff?: number;
  /** From this age, in model calls, a result is old. Default 10. */
  perplexityMidCutoff?: number;
  /** The share of words to keep between the two cutoffs. Default 0.55. */
  perplexityKeepRatioMid?: number;
  /** The share of words to keep in old results. Default 0.3. */
  perplexityKeepRatioOld?: number;
  /** How many words the classifier gets at a time. Default 50. */
  perplexityWindowWords?: number;
  /** Results with fewer words are left alone. Default 30. */
  perplexityMinContentWords?: number;
}

const count = z.number().int().nonnegative().optional();
const share = z.number().gt(0).max(1).optional();

/** Checks `TokenSavingOptions`. It fills in no defaults, because the mode depends on which options were given. */
export const tokenSavingOptionsSchema = z.strictObject({
  mode: z.enum(SAVING_MODES).optional(),
  enableCompression: z.boolean().optional(),
  maxResultChars: z.number().int().min(2000).optional(),
  enableFolding: z.boolean().optional(),
  excludeTools: z.array(z.string()).readonly().optional(),
  compressor: functionOption<Compressor>().optional(),
  compressThresholdChars: count,
  keepRecentToolMessages: count,
  headKeepChars: count,
  tailKeepChars: count,
  enableEarlyExit: z.boolean().optional(),
  earlyExitMinCallIndex: count,
  earlyExitText: z.string().regex(/\S/, "expected some text").optional(),
  signalsFn: functionOption<NonNullable<TokenSavingOptions["signalsFn"]>>().optional(),
  enablePerplexityCompression: z.boolean().optional(),
  perplexityClassifier: functionOption<WordClassifier>().optional(),
  perplexityRecentCutoff: count,
  perplexityMidCutoff: count,
  perplexityKeepRatioMid: share,
  perplexityKeepRatioOld: share,
  perplexityWindowWords: z.number().int().positive().optional(),
  perplexityMinContentWords: count,
}) satisfies z.ZodType<TokenSavingOptions>;

export type Settings = ReturnType<typeof settingsOf>;

/** Checks the options and fills in their defaults. */
export function settingsOf(options: TokenSavingOptions) {
  const given = parseOptions(tokenSavingOptionsSchema, options);
  const classic = {
    thresholdChars: given.compressThresholdChars,
    headChars: given.headKeepChars,
    tailChars: given.tailKeepChars,
  };
  const asksForClassic = [...Object.values(classic), given.keepRecentToolMessages].some((value) => value !== undefined);
  const mode: SavingMode = given.mode ?? (asksForClassic ? "classic" : "auto");
  return {
    mode,
    compresses: mode !== "off" && (given.enableCompression ?? true),
    folds: mode === "auto" && (given.enableFolding ?? true),
    maxResultChars: given.maxResultChars ?? 30_000,
    excludeTools: new Set(given.excludeTools),
    compressor: given.compressor,
    classic: classicRule(classic),
    keepRecent: given.keepRecentToolMessages ?? 2,
    exit: {
      enabled: mode !== "off" && (given.enableEarlyExit ?? true),
      minCall: given.earlyExitMinCallIndex ?? 40,
      text: given.earlyExitText,
      signalsFn: given.signalsFn,
    },
    words: {
      enabled: mode !== "off" && (given.enablePerplexityCompression ?? false),
      classifier: given.perplexityClassifier,
      recentCutoff: given.perplexityRecentCutoff ?? 3,
      midCutoff: given.perplexityMidCutoff ?? 10,
      keepRatioMid: given.perplexityKeepRatioMid ?? 0.55,
      keepRatioOld: given.perplexityKeepRatioOld ?? 0.3,
      windowWords: given.perplexityWindowWords ?? 50,
      minContentWords: given.perplexityMinContentWords ?? 30,
    },
  };
}

/** Whether a result may be shortened at all. */
export const mayEdit = (message: ToolMessage, call: ToolCall | undefined, { excludeTools }: Settings): boolean =>
  !message.locked && !(call && (excludeTools.has(call.name) || isRestoreCall(call)));
