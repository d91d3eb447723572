// Written from the vendors' documents, and apart from rb's own table, so that a mistake in that table fails a test.

const MINUTE = 60_000;

/** Only the newest Claude models check what precedes their thinking. Any other name is taken for one of them. */
export const checksPrefix = (model: string): boolean =>
  !/claude-(?:[23]|[a-z]+-4|[a-z]+-5(?![-.]\d\d?(?!\d)))/.test(model);

/** These read only the reasoning since the user last spoke. */
export const keepsOnlyThisTurn = (model: string): boolean =>
  /claude-(?:3|(?:haiku|sonnet)-4(?!-6)|opus-4(?:-[01]|-\d{8}|$))|^o\d|gpt-5(?!\.[6-9])/.test(model);

const MIN_CACHED: readonly [RegExp, number][] = [
  [/opus-4-[56]|haiku-4-5|gemini-[3-9]/, 4096],
  [/opus-4-7|3(?:-5)?-haiku|gemini/, 2048],
  [/(?:opus|fable|mythos|haiku)-5|sonnet-5-[56]/, 512],
];

export const minCachedTokens = (model: string): number => MIN_CACHED.find(([name]) => name.test(model))?.[1] ?? 1024;

/** From GPT-5.6 on, a write is billed and lasts half an hour. */
export const billsWrites = (model: string): boolean => /gpt-(?:5\.[6-9]|[6-9])/.test(model);

export const automaticLifetimeMs = (model: string): number => (billsWrites(model) ? 30 : 5) * MINUTE;
