import type { Situation } from "../planning/situation.js";
import type { Overlay } from "../record/overlay.js";

/** The tokens before `end`, and what that sum depends on. */
interface RunningSum {
  readonly state: string;
  end: number;
  tokens: number;
}

const runningSums = new WeakMap<object, { own?: RunningSum; sent?: RunningSum }>();

/** The tokens of signed thinking before message `end`: all of it, or what `overlay` keeps. It goes on from its last sum. */
export function thinkingBefore({ thinkingTokens, conversation }: Situation, end: number, overlay?: Overlay): number {
  if (thinkingTokens.size === 0) return 0;
  const { readFrom, revision, turns } = conversation;
  const sumOf = (from: number, to: number): number => {
    let tokens = 0;
    for (let index = Math.max(from, readFrom); index < to; index++)
      if (overlay?.keepsThinking(index) ?? true) tokens += thinkingTokens.get(index) ?? 0;
    return tokens;
  };
  // The newest reply's count may still change, and the one before it has only just settled.
  const settled = turns[(turns.at(-1)?.replyIndex ?? 0) - 1]?.replyIndex ?? 0;
  if (end < settled) return sumOf(0, end);

  // An overlay's sets only grow, so their sizes tell whether they have changed.
  const state = `${revision} ${readFrom} ${overlay?.leftOut.size} ${overlay?.withoutThinking.size}`;
  const sums = runningSums.get(thinkingTokens) ?? {};
  const kind = overlay ? "sent" : "own";
  const known = sums[kind];
  const sum = known?.state === state && known.end <= settled ? known : { state, end: 0, tokens: 0 };
  runningSums.set(thinkingTokens, { ...sums, [kind]: sum });
  sum.tokens += sumOf(sum.end, settled);
  sum.end = Math.max(0, settled);
  return sum.tokens + sumOf(sum.end, end);
}
