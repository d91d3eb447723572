import type { AgentInputItem } from "@openai/agents";
import type { Step } from "@rb/core";
import { buildSteps } from "@rb/core/internal";
import type { AssistantMessage, TranscriptMessage } from "@rb/types";
import { viewItem } from "./view-item.js";

/** A transcript message, and the index of the last item that it stands for. */
export interface Piece {
  readonly message: TranscriptMessage;
  readonly item: number;
}

const lines = (...texts: (string | undefined)[]): string => texts.filter(Boolean).join("\n");

/** One reply is several items: its reasoning, its text and each of its calls. */
export function viewItems(items: readonly AgentInputItem[]): Piece[] {
  const pieces: Piece[] = [];
  for (const [item, own] of items.entries()) {
    const message = viewItem(own);
    const open = pieces.at(-1)?.message;
    if (message?.role === "assistant" && open?.role === "assistant") {
      const reasoning = lines(open.reasoning, message.reasoning);
      const toolCalls = [...open.toolCalls, ...message.toolCalls];
      const text = lines(open.text, message.text);
      pieces[pieces.length - 1] = { item, message: { ...open, text, toolCalls, ...(reasoning && { reasoning }) } };
    } else if (message) pieces.push({ item, message });
  }
  return pieces;
}

export const viewReply = (output: readonly AgentInputItem[]): AssistantMessage =>
  viewItems(output)
    .map(({ message }) => message)
    .findLast((message) => message.role === "assistant") ?? { role: "assistant", text: "", toolCalls: [] };

/** Pairs each tool call in a run's `history` with its result, as `signalsFn` sees them. */
export const buildStepsFromMessages = (items: readonly AgentInputItem[]): Step[] =>
  buildSteps(viewItems(items).map(({ message }) => message));
