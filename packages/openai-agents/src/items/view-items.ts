import type { AgentInputItem } from "@openai/agents";
import type { Step } from "@rb/core";
import { buildSteps } from "@rb/core/internal";
import type { AssistantMessage, TranscriptMessage } from "@rb/types";
import { viewItem } from "./view-item.js";

/** A transcript message, and the indexes of the items that it stands for. */
export interface Piece {
  readonly message: TranscriptMessage;
  readonly items: readonly number[];
}

const lines = (...texts: (string | undefined)[]): string => texts.filter(Boolean).join("\n");

const NO_REPLY: AssistantMessage = { role: "assistant", text: "", toolCalls: [] };

function joined(first: AssistantMessage, second: AssistantMessage): AssistantMessage {
  const reasoning = lines(first.reasoning, second.reasoning);
  const toolCalls = [...first.toolCalls, ...second.toolCalls];
  return { ...first, ...second, text: lines(first.text, second.text), toolCalls, ...(reasoning && { reasoning }) };
}

/** One reply is several items: its reasoning, its text and each of its calls. */
export function viewItems(items: readonly AgentInputItem[]): Piece[] {
  const pieces: Piece[] = [];
  // What the provider runs or keeps for itself belongs to the reply around it, which then must never be folded.
  let unviewed: Pick<AssistantMessage, "hasOtherContent" | "compacts"> = {};
  for (const [item, own] of items.entries()) {
    let message = viewItem(own);
    const open = pieces.at(-1);
    if (!message)
      unviewed = { ...unviewed, hasOtherContent: true, ...(own.type === "compaction" && { compacts: true }) };
    if (!message && open?.message.role === "assistant") message = { ...NO_REPLY, ...unviewed };
    else if (message?.role === "assistant") message = { ...message, ...unviewed };
    if (message) unviewed = {};
    if (message?.role === "assistant" && open?.message.role === "assistant")
      pieces[pieces.length - 1] = { items: [...open.items, item], message: joined(open.message, message) };
    else if (message) pieces.push({ items: [item], message });
  }
  return pieces;
}

export const viewReply = (output: readonly AgentInputItem[]): AssistantMessage =>
  viewItems(output)
    .map(({ message }) => message)
    .findLast((message) => message.role === "assistant") ?? NO_REPLY;

/** Pairs each tool call in a run's `history` with its result, as `signalsFn` sees them. */
export const buildStepsFromMessages = (items: readonly AgentInputItem[]): Step[] =>
  buildSteps(viewItems(items).map(({ message }) => message));
