import { parseArguments } from "@rb/types/internal";
import { throwIfError } from "../errors.js";
import type { ModelReply } from "../format.js";
import { withList } from "../json/shapes.js";
import type { Assembler } from "../stream-reader.js";
import { anthropicUsage } from "../usage.js";
import type { Block } from "./request.js";
import { viewReply } from "./view.js";

interface Message {
  readonly id?: string;
  readonly model?: string;
  readonly content: readonly Block[];
  readonly stop_reason?: string | null;
  readonly usage?: object;
}

export function readReply(body: unknown): ModelReply {
  throwIfError(body);
  const { id, model, content, stop_reason: stop, usage } = withList<Message>(body, "content", "a Messages answer");
  return {
    reply: viewReply(content),
    usage: anthropicUsage(usage),
    modelId: model,
    responseId: id,
    paused: stop === "pause_turn" || stop === "compaction",
  };
}

/** The fields that a delta adds text to. */
const GROWING = ["text", "thinking", "signature", "content", "partial_json"] as const;
type Growing = { [Field in (typeof GROWING)[number]]?: string };

type StreamEvent =
  | { type: "message_start"; message: Message }
  | { type: "content_block_start"; index: number; content_block: Block & Growing }
  | { type: "content_block_delta"; index: number; delta: Growing }
  | { type: "message_delta"; delta?: Partial<Message>; usage?: object }
  | { type: "message_stop" };

export function assembleReply(): Assembler<StreamEvent> {
  let message: Partial<Message> = {};
  const blocks = new Map<number, Growing & { input?: unknown }>();
  let stopped = false;
  return {
    add(event) {
      if (event.type === "message_start") message = event.message;
      else if (event.type === "content_block_start") blocks.set(event.index, event.content_block);
      else if (event.type === "content_block_delta") {
        const block = blocks.get(event.index) ?? {};
        for (const field of GROWING) if (event.delta[field]) block[field] = (block[field] ?? "") + event.delta[field];
      } else if (event.type === "message_delta") {
        // These counts are running totals, and a null stands for one that has not changed.
        const counts = Object.entries(event.usage ?? {}).filter(([, value]) => value !== null);
        message = { ...message, ...event.delta, usage: { ...message.usage, ...Object.fromEntries(counts) } };
      }
      stopped = event.type === "message_stop";
      return stopped;
    },
    reply() {
      if (!stopped) return undefined;
      const streamed = [...blocks.values()].map(({ partial_json: json, ...block }) =>
        json ? { ...block, input: parseArguments(json) } : block,
      );
      return readReply({ ...message, content: [...(message.content ?? []), ...streamed] });
    },
  };
}
