import type { Settings } from "../options.js";
import { restoreOf } from "../restore/footer.js";
import type { Fold, SavingEdit, SavingInput } from "../saving-input.js";
import { AccountWriter } from "./account-writer.js";
import { stepsOfFilesInUse } from "./files-in-use.js";
import { gainOf, type Moment, momentToFold } from "./moment.js";
import { stepsThatMustStay } from "./must-stay.js";
import { Sizes } from "./sizes.js";
import { indexesOf, type Step, stepsOf } from "./steps.js";
import { type Stretch, stretchesOf } from "./stretches.js";

/** What an earlier fold kept is looked at again only this many messages back, so that a long run stays cheap. */
const LOOK_BACK = 600;
const MIN_STRETCH_TOKENS = 100;

interface Candidate extends Stretch {
  /** The first message that it changes. */
  readonly first: number;
  readonly savedTokens: number;
}

/** Decides whether to fold now, and what. `textAt` gives a message's text as it would be sent. */
export function planFold(
  input: SavingInput,
  textAt: (index: number) => string,
  { excludeTools }: Settings,
): { fold: Fold; edits: SavingEdit[] } | undefined {
  const { messages, leftOut, canRestore } = input;
  const sizes = new Sizes(input, textAt);
  const moment = momentToFold(input, sizes);
  if (!moment) return undefined;

  const thinking = thinkingToDrop(input, moment, 0, messages.length).map((index) => sizes.thinkingTokens(index));
  // On most calls, not even all that could go would be enough.
  const couldPay = (tokens: number[]): boolean => sum(tokens) + sum(thinking) >= moment.minTokens;
  if (!couldPay([moment.requestTokens])) return undefined;
  const steps = stepsOf(messages, firstToLookAt(input), input.declaredTools);
  const isFolded = ({ start }: Step): boolean => leftOut?.has(start) ?? false;
  const tokensOf = ({ start, end }: Step): number => sizes.tokens(start, end);
  const inView = steps.filter((step) => !isFolded(step));
  if (!couldPay(inView.slice(0, -moment.newestSteps).map(tokensOf))) return undefined;
  const newest = inView.slice(-moment.newestSteps);
  const staying = new Set([
    ...newest,
    ...stepsThatMustStay(inView, { canRestore, excludeTools, turnStart: moment.turnStart }),
    ...stepsOfFilesInUse(inView, moment.request, (step) => (newest.includes(step) ? 0 : tokensOf(step))),
  ]);
  const stretches = stretchesOf(steps, { isFolded, stays: (step) => staying.has(step), tokensOf });
  const tokensIn = ({ before, after }: Stretch): number => sum([...before, ...after].map(tokensOf));
  const foldable = stretches.map(tokensIn);
  if (sum(foldable) < moment.minTokens / 2 || !couldPay(foldable)) return undefined;

  const draft = new AccountWriter(restoreOf(input));
  const candidates = stretches.flatMap((stretch): Candidate[] => {
    const savedTokens = tokensIn(stretch) - draft.write(stretch).length * sizes.tokensPerChar;
    const first = stretch.before[0]?.start ?? stretch.host;
    return savedTokens < MIN_STRETCH_TOKENS ? [] : [{ ...stretch, first, savedTokens }];
  });
  const chosen = bestPaying(candidates, input, sizes, moment);
  if (chosen.length === 0) return undefined;

  // An account leaves out what an earlier one has said, so those that are sent are written afresh.
  const writer = new AccountWriter(restoreOf(input));
  const edits = chosen.map(
    (stretch): SavingEdit => ({
      index: stretch.host,
      text: textAt(stretch.host) + writer.write(stretch),
      kind: "fold",
    }),
  );
  const folded = chosen.flatMap(({ before, after }) => [...before, ...after]).filter((step) => !isFolded(step));
  const gone = new Set(folded.flatMap(indexesOf));
  const addedChars = sum(edits.map(({ index, text }) => text.length - textAt(index).length));
  const fold: Fold = {
    leftOut: [...gone],
    withoutThinking: thinkingToDrop(input, moment, chosen[0]?.first ?? 0, messages.length).filter(
      (at) => !gone.has(at),
    ),
    steps: folded.length,
    charsSaved: sum([...gone].map((index) => sizes.chars(index))) - addedChars,
    reason: moment.reason,
  };
  return { fold, edits };
}

const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

/** What precedes the provider's own summary is no longer billed, so there is nothing to save there. */
function firstToLookAt({ messages, leftOut }: SavingInput): number {
  const lastFolded = leftOut?.size ? messages.findLastIndex((_, index) => leftOut.has(index)) : 0;
  const from = Math.max(0, lastFolded - LOOK_BACK);
  return from + 1 + messages.slice(from).findLastIndex((message) => message.role === "assistant" && message.compacts);
}

/** The replies from `from` to before `to` that lose their thinking. The turn in progress always keeps its own. */
function thinkingToDrop(input: SavingInput, { turnStart }: Moment, from: number, to: number): number[] {
  const { messages, leftOut, withoutThinking, bound, billsOldThinking } = input;
  if (!bound && !billsOldThinking) return [];
  return messages.slice(from, Math.min(to, turnStart)).flatMap((message, offset) => {
    const index = from + offset;
    const isSigned = message.role === "assistant" && message.hasSignedThinking;
    return isSigned && !leftOut?.has(index) && !withoutThinking?.has(index) ? index : [];
  });
}

/** Everything behind the first change is written to the cache again, so the choice is where to begin. */
function bestPaying(candidates: readonly Candidate[], input: SavingInput, sizes: Sizes, moment: Moment): Candidate[] {
  let best = { from: candidates.length, gain: 0 };
  // The newest reply is not in the cache yet, so it is written now either way.
  let [saved, behind, at] = [0, 0, input.sent - 1];
  for (let from = candidates.length - 1; from >= 0; from--) {
    const { first, savedTokens, before, after } = candidates[from] as Candidate;
    const own = new Set([...before, ...after].map(({ start }) => start));
    const thinking = thinkingToDrop(input, moment, first, at).filter((index) => !own.has(index));
    saved += savedTokens + sum(thinking.map((index) => sizes.thinkingTokens(index)));
    behind += sizes.tokens(first, at);
    at = first;
    const gain = gainOf(moment, input.rates, { saved, rewritten: behind - saved });
    if (saved >= moment.minTokens && gain > best.gain) best = { from, gain };
  }
  return candidates.slice(best.from);
}
