import type { ContextCost, ContextPart, MissCause } from "./spend.js";

// The words of `rb replay` and the dashboard.

const PART_NAMES: Readonly<Record<ContextPart, string>> = {
  prompt: "Fixed prompt and tools",
  user: "User's messages",
  replies: "Agent's replies",
  arguments: "Agent's tool arguments",
  thinking: "Thinking",
  results: "Other tools' results",
  rb: "rb's notes",
  other_calls: "Advisors, compactions",
  unknown: "Unknown",
};

export const contextName = ({ part, tool }: Omit<ContextCost, "usd">): string =>
  tool ? `${tool} results` : PART_NAMES[part];

export const MISS_NAMES: Readonly<Record<MissCause, string>> = {
  pause: "Expired in a pause",
  model_change: "Change of model",
  history_change: "History rewritten",
  thinking_dropped: "Old thinking dropped",
  rb_change: "Rewritten by rb",
  caching_off: "Caching was off",
  unknown: "Unknown cause",
};
