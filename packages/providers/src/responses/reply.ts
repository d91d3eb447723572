import { RbError } from "@rb/types";
import { throwIfError } from "../errors.js";
import type { ModelReply } from "../format.js";
import { withList } from "../json/shapes.js";
import type { Assembler } from "../stream-reader.js";
import { inServiceTier, responsesUsage } from "../usage.js";
import type { Item } from "./request.js";
import { EMPTY_REPLY, piecesOf } from "./view.js";

interface Answer {
  readonly id?: string;
  readonly model?: string;
  readonly output?: readonly Item[];
  readonly usage?: unknown;
  readonly service_tier?: unknown;
}

export function readReply(body: unknown): ModelReply {
  throwIfError(body);
  const {
    id,
    model,
    output = [],
    usage: counts,
    service_tier: tier,
  } = withList<Answer>(body, "output", "a Responses answer");
  const reply = piecesOf(output)
    .map(({ message }) => message)
    .findLast((message) => message.role === "assistant");
  const last = output.at(-1)?.type;
  const paused = last === "tool_search_call" || last === "mcp_approval_request";
  const usage = inServiceTier(responsesUsage(counts), tier);
  return { reply: reply ?? EMPTY_REPLY, usage, modelId: model, responseId: id, paused };
}

type StreamEvent =
  | { type: "response.output_item.done"; item: Item }
  | { type: "response.completed" | "response.incomplete" | "response.failed"; response: Answer }
  | { type: "error"; message?: string };

export function assembleReply(): Assembler<StreamEvent> {
  const items: Item[] = [];
  let answer: Answer | undefined;
  return {
    add(event) {
      if (event.type === "error") throwIfError({ error: event });
      else if (event.type === "response.output_item.done") items.push(event.item);
      else if (event.type === "response.completed" || event.type === "response.incomplete") answer = event.response;
      else if (event.type === "response.failed") {
        throwIfError(event.response);
        throw new RbError("The provider says that the response failed.");
      }
      return answer !== undefined;
    },
    // The backend that Codex uses sends each item once, and leaves the last event's list empty.
    reply: () => answer && readReply({ ...answer, output: answer.output?.length ? answer.output : items }),
  };
}
