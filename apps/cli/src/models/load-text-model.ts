import { wasCutOff } from "@rb/rlm-agent/internal";
import { UsageError } from "../usage-error.js";
import { askClaudeCli } from "./ask-claude-cli.js";
import type { ModelChoice } from "./choose-model.js";
import { explainModelError } from "./explain-model-error.js";
import { loadChatModel } from "./load-chat-model.js";

interface AskOptions {
  signal?: AbortSignal;
  /** Hears of a reply that the provider ended at its output limit. If it throws, the call fails. */
  onCutOff?: (text: string) => void;
}

export type TextModel = (prompt: string, options?: AskOptions) => Promise<string>;

/** The chosen model as a function from a prompt to its reply. Its errors say what to change. */
export async function loadTextModel(choice: ModelChoice): Promise<TextModel> {
  const ask = await connect(choice);
  return (prompt, options) =>
    ask(prompt, options).catch((error: unknown) => {
      throw error instanceof UsageError || options?.signal?.aborted ? error : explainModelError(error, choice);
    });
}

async function connect(choice: ModelChoice): Promise<TextModel> {
  if (choice.provider === "claude-cli") return (prompt, options) => askClaudeCli(prompt, choice.id, options?.signal);
  const model = await loadChatModel(choice);
  return async (prompt, options) => {
    const reply = await model.invoke(prompt, { signal: options?.signal });
    if (wasCutOff(reply)) options?.onCutOff?.(reply.text);
    return reply.text;
  };
}
