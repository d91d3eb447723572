import { changesBody } from "../edits.js";
import { openAIError } from "../errors.js";
import type { Format } from "../format.js";
import { withList } from "../json/shapes.js";
import { modelFacts } from "../models/model-facts.js";
import { READ_OUTPUT, viewTools } from "../read-output-tool.js";
import { withModelField, withToolEntry, withTools } from "../request-fields.js";
import { streamReader } from "../stream-reader.js";
import { chatUsage } from "../usage.js";
import { applyToChatMessages, type ChatMessage, hasClaudeThinking, viewChatMessage } from "./messages.js";
import { assembleReply, readReply } from "./reply.js";

interface RequestBody {
  readonly model?: string;
  readonly messages: readonly ChatMessage[];
  readonly tools?: readonly { readonly function?: { readonly name: string; readonly parameters?: unknown } }[] | null;
  readonly stream?: boolean | null;
}

/** OpenAI's Chat Completions API, which gateways and local servers also speak. */
export const chatFormat: Format = {
  name: "chat",
  view(json) {
    const body = withList<RequestBody>(json, "messages", "a Chat Completions request");
    const tools = body.tools ?? [];
    return {
      transcript: {
        messages: body.messages.map(viewChatMessage),
        model: body.model,
        bound: modelFacts(body.model).bindsHistory && body.messages.some(hasClaudeThinking),
        canFold: true,
        ...viewTools(tools.map(({ function: fn }) => ({ name: fn?.name, schema: fn?.parameters }))),
      },
      stream: body.stream === true,
      hasTools: tools.length > 0,
      apply(plan) {
        if (!changesBody(plan)) return body;
        const sent = { ...body, messages: applyToChatMessages(body.messages, plan) };
        if (!plan.withoutReadOutput) return sent;
        return withTools(
          sent,
          tools.filter((tool) => tool.function?.name !== READ_OUTPUT),
        );
      },
    };
  },
  withTool: (body, { name, description, schema }) =>
    withToolEntry(body, { type: "function", function: { name, description, parameters: schema } }),
  withModel: withModelField,
  readReply,
  readStream: () => streamReader(assembleReply()),
  readUsage: chatUsage,
  errorBody: openAIError,
};
