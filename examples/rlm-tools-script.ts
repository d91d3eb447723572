// Plays the model for rlm-tools.ts: it calls three tools, one of them wrongly, and repeats what they gave.
import type { FakeScript } from "@rb/testing";

const toolCalls = [
  { name: "exec_code", input: { code: "count_matches(ctx, /^ERROR/)" } },
  { name: "run_recipe", input: { recipe: { steps: [{ op: "lines", start: 100, end: 100 }] } } },
  { name: "search_context", input: { pattern: "ERROR", context_id: "typo" } },
];

export const script: FakeScript = ({ messages }) => {
  const results = messages.filter(({ role }) => role === "tool").map(({ text }) => text.split("\n").at(-1));
  return results.length > 0 ? results.join(" | ") : { toolCalls };
};

export const prints = /^OpenAI Agents: (300 \| ERROR disk full \| Error: There is no context "typo".*)\nAI SDK: \1$/;
