import type { Step } from "@rb/core";
import { buildSteps } from "@rb/core/internal";
import { anthropicFormat } from "@rb/providers";
import type { AnthropicTurn } from "@rb/providers/internal";

/** Pairs each tool call in a Messages history with its result, as `signalsFn` sees them. */
export const buildStepsFromMessages = (messages: readonly AnthropicTurn[]): Step[] =>
  buildSteps(anthropicFormat.view({ messages }).transcript.messages);
