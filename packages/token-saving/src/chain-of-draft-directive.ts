/** An instruction for the system prompt that makes the model reason in terse drafts, and so write fewer tokens. */
export const chainOfDraftDirective = (): string =>
  "Reason in drafts: note each step in about five words. Write tool arguments, code and your final answer in full.";
