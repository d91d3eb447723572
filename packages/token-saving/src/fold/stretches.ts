import type { Step } from "./steps.js";

/**
 * Steps to leave out, around a step that stays. That step's last result takes their account. So the account never
 * speaks with the user's or the system's voice, and no turn looks as if it had been done without tools.
 */
export interface Stretch {
  /** The index of that result. */
  readonly host: number;
  /** They include steps that were folded earlier, if the step that held their account goes now. */
  readonly before: readonly Step[];
  readonly after: readonly Step[];
}

export interface StepFacts {
  isFolded(step: Step): boolean;
  stays(step: Step): boolean;
  tokensOf(step: Step): number;
}

/** A turn's first step is worth keeping for the order of things, unless another is this much smaller. */
const FIRST_STEP_TOKENS = 300;

const canHost = ({ exchanges }: Step): boolean => !exchanges.at(-1)?.result.locked;

export function stretchesOf(steps: readonly Step[], facts: StepFacts): Stretch[] {
  const stretches: { host: number; before: Step[]; after: Step[] }[] = [];
  for (const chain of chainsOf(steps)) {
    const opener = openerOf(chain, facts);
    let open: (typeof stretches)[number] | undefined;
    for (const step of chain.slice(opener)) {
      const isFolded = facts.isFolded(step);
      if (!isFolded && (!open || facts.stays(step))) {
        const before = step === chain[opener] ? chain.slice(0, opener) : [];
        open = canHost(step) ? { host: step.end - 1, before, after: [] } : undefined;
        if (open) stretches.push(open);
      } else if (open && (!isFolded || open.after.length > 0)) open.after.push(step);
    }
  }
  return stretches.filter(({ before, after }) => before.length + after.length > 0);
}

/** Runs of steps with no other message between them. */
function chainsOf(steps: readonly Step[]): Step[][] {
  const chains: Step[][] = [];
  steps.forEach((step, nth) => {
    if (steps[nth - 1]?.end === step.start) chains.at(-1)?.push(step);
    else chains.push([step]);
  });
  return chains;
}

/** Which step of a chain stays for the sake of those that open it: the smallest that holds no account yet. */
function openerOf(chain: readonly Step[], { isFolded, stays, tokensOf }: StepFacts): number {
  const [first] = chain as [Step];
  if (isFolded(first)) return 0;
  let best = { nth: 0, tokens: tokensOf(first) - FIRST_STEP_TOKENS };
  for (const [nth, step] of chain.entries()) {
    if (stays(step) || (!isFolded(step) && !canHost(step))) break;
    const next = chain[nth + 1];
    if (!isFolded(step) && !(next && isFolded(next)) && tokensOf(step) < best.tokens)
      best = { nth, tokens: tokensOf(step) };
  }
  return best.nth;
}
