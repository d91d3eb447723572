import type { Format } from "../format.js";
import { withList } from "../json/shapes.js";
import { withModelField, withToolEntry } from "../request-fields.js";
import { streamReader } from "../stream-reader.js";
import { anthropicUsage } from "../usage.js";
import { applyPlan } from "./apply.js";
import { assembleReply, readReply } from "./reply.js";
import type { RequestBody } from "./request.js";
import { piecesOf, transcriptOf } from "./view.js";

const EFFORT_BETA = "mid-conversation-output-config-2026-07-01";
const ERROR_TYPES: Readonly<Record<number, string>> = {
  401: "authentication_error",
  402: "billing_error",
  403: "permission_error",
  404: "not_found_error",
  413: "request_too_large",
  429: "rate_limit_error",
  504: "timeout_error",
  529: "overloaded_error",
};

/**
 * Anthropic's Messages API.
 *
 * @example
 * const { transcript, apply } = anthropicFormat.view(body);
 * const call = await session.beginCall(transcript);
 * const answer = await send(apply(call.plan));
 * session.endCall(call, anthropicFormat.readReply(answer));
 */
export const anthropicFormat: Format = {
  name: "anthropic",
  view(json, context) {
    const body = withList<RequestBody>(json, "messages", "a Messages request");
    const pieces = piecesOf(body);
    return {
      transcript: transcriptOf(body, pieces, context?.threadHasReadOutput),
      stream: body.stream === true,
      hasTools: Boolean(body.tools?.length),
      ...(body.thread?.previous_message_id && { threadId: body.thread.previous_message_id }),
      apply: (plan) => applyPlan(body, pieces, plan),
    };
  },
  withTool: (body, { name, description, schema }) => withToolEntry(body, { name, description, input_schema: schema }),
  headersFor: ({ efforts }) => (efforts?.length ? { "anthropic-beta": EFFORT_BETA } : undefined),
  withModel: withModelField,
  readReply,
  readStream: () => streamReader(assembleReply()),
  readUsage: anthropicUsage,
  errorBody: (status, message) => ({
    type: "error",
    error: { type: ERROR_TYPES[status] ?? (status >= 500 ? "api_error" : "invalid_request_error"), message },
  }),
};
