import type { Plan, Transcript } from "@rb/types";
import { changesBody, changesMessages } from "../edits.js";
import { openAIError } from "../errors.js";
import type { Format } from "../format.js";
import { isObject, withList } from "../json/shapes.js";
import { READ_OUTPUT, viewTools } from "../read-output-tool.js";
import { withModelField, withToolEntry, withTools } from "../request-fields.js";
import { streamReader } from "../stream-reader.js";
import { responsesUsage } from "../usage.js";
import { applyToItems } from "./apply.js";
import { assembleReply, readReply } from "./reply.js";
import type { Item, RequestBody, ToolEntry } from "./request.js";
import { type Piece, piecesOf } from "./view.js";

/** Codex's model reaches MCP tools from inside the `exec` tool, whose description names them. */
const READ_OUTPUT_IN_CODE = "mcp__rb__read_output";

/** OpenAI's Responses API. */
export const responsesFormat: Format = {
  name: "responses",
  view(json) {
    const body = asRequest(json);
    const { input = [], instructions, conversation } = body;
    const items: readonly Item[] = typeof input === "string" ? [{ role: "user", content: input }] : input;
    const pieces: Piece[] = [
      ...(instructions ? [{ message: { role: "system" as const, text: instructions }, items: [] }] : []),
      ...piecesOf(items),
    ];
    const added = items.flatMap(({ type, tools }) => (type === "additional_tools" && tools) || []);
    const tools = [...(body.tools ?? []), ...added].flatMap((tool) => tool.tools ?? tool);
    const threadId = body.previous_response_id ?? (typeof conversation === "string" ? conversation : conversation?.id);
    return {
      transcript: {
        messages: pieces.map(({ message }) => message),
        model: body.model,
        ...(threadId ? { continuesThread: true } : { canFold: true }),
        ...readOutputIn(tools),
      },
      stream: body.stream === true,
      hasTools: tools.length > 0,
      ...(threadId && { threadId }),
      apply: (plan) => applyPlan(body, items, pieces, plan),
    };
  },
  // Tools are strict here unless they say otherwise, and a strict one can have no optional input.
  withTool: (body, { name, description, schema }) =>
    withToolEntry(body, { type: "function", name, description, parameters: schema, strict: false }),
  withModel: withModelField,
  readReply,
  readStream: () => streamReader(assembleReply()),
  readUsage: responsesUsage,
  errorBody: openAIError,
};

/** A request that names a stored prompt or conversation may have no input. */
function asRequest(json: unknown): RequestBody {
  const hasNoList = isObject(json) && (json.input === undefined || typeof json.input === "string");
  return hasNoList ? json : withList<RequestBody>(json, "input", "a Responses request");
}

function readOutputIn(tools: readonly ToolEntry[]): Pick<Transcript, "readOutput" | "readOutputName"> {
  const offered = viewTools(tools.map(({ name, parameters: schema }) => ({ name, schema })));
  const inCode = tools.some(({ type, description }) => type === "custom" && description?.includes(READ_OUTPUT_IN_CODE));
  return offered.readOutput || !inCode ? offered : { readOutput: "listed", readOutputName: READ_OUTPUT_IN_CODE };
}

function applyPlan(body: RequestBody, items: readonly Item[], pieces: readonly Piece[], plan: Plan): RequestBody {
  if (!changesBody(plan)) return body;
  const sent = {
    ...body,
    ...(changesMessages(plan) && { input: applyToItems(items, pieces, plan) }),
    ...(plan.systemSuffix && { instructions: [body.instructions, plan.systemSuffix].filter(Boolean).join("\n\n") }),
  };
  return plan.withoutReadOutput ? withTools(sent, body.tools?.filter(({ name }) => name !== READ_OUTPUT) ?? []) : sent;
}
