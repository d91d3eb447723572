import type { Format } from "../format.js";
import { isObject, withList } from "../json/shapes.js";
import { viewTools } from "../read-output-tool.js";
import { streamReader } from "../stream-reader.js";
import { geminiUsage } from "../usage.js";
import { applyPlan, withDeclarations } from "./apply.js";
import { assembleReply, readReply } from "./reply.js";
import { declarationsIn, listOf, type RequestBody, systemIn, usesCache } from "./request.js";
import { type Piece, piecesOf, textOf } from "./view.js";

const MODEL_IN_URL = /(?<=\/)([^/:?]+)(?=(?::|%3A)(streamG|g)enerateContent)/;

const STATUSES: Readonly<Record<number, string>> = {
  401: "UNAUTHENTICATED",
  403: "PERMISSION_DENIED",
  404: "NOT_FOUND",
  429: "RESOURCE_EXHAUSTED",
  502: "UNAVAILABLE",
  503: "UNAVAILABLE",
  504: "DEADLINE_EXCEEDED",
};

function asRequest(json: unknown): RequestBody {
  const contents = isObject(json) && isObject(json.contents) ? { contents: [json.contents] } : json;
  withList(contents, "contents", "a Gemini request");
  return json as RequestBody;
}

/** Google's `generateContent` API, on the Gemini API and on Vertex AI. */
export const geminiFormat: Format = {
  name: "gemini",
  view(json, context) {
    const body = asRequest(json);
    const system = textOf(listOf(systemIn(body)?.parts), "\n");
    const pieces: Piece[] = [
      ...(system ? [{ message: { role: "system" as const, text: system }, spans: [] }] : []),
      ...piecesOf(listOf(body.contents)),
    ];
    const [, model, method] = MODEL_IN_URL.exec(context?.url ?? "") ?? [];
    const tools = listOf(body.tools)
      .flatMap(declarationsIn)
      .map((tool) => ({
        name: tool.name,
        schema: tool.parameters ?? tool.parametersJsonSchema ?? tool.parameters_json_schema,
      }));
    return {
      transcript: { messages: pieces.map(({ message }) => message), model, canFold: true, ...viewTools(tools) },
      stream: method === "streamG",
      hasTools: tools.length > 0 || usesCache(body),
      apply: (plan) => applyPlan(body, pieces, plan),
    };
  },
  withTool(json, { name, description, schema }) {
    const body = asRequest(json);
    if (usesCache(body)) return body;
    // Vertex AI wants all functions in one entry.
    const tools = [...listOf(body.tools)];
    const found = tools.findLastIndex((tool) => declarationsIn(tool).length > 0);
    const entry = tools[found] ?? {};
    const declarations = [...declarationsIn(entry), { name, description, parametersJsonSchema: schema }];
    tools[found < 0 ? tools.length : found] = withDeclarations(entry, declarations);
    return { ...body, tools };
  },
  withModel: ({ url, body }, model) => ({
    url: url.replace(MODEL_IN_URL, () => encodeURIComponent(model.replace(/^models\//, ""))),
    body,
  }),
  readReply,
  readStream: () => streamReader(assembleReply()),
  readUsage: geminiUsage,
  errorBody: (code, message) => ({
    error: { code, message, status: STATUSES[code] ?? (code >= 500 ? "INTERNAL" : "INVALID_ARGUMENT") },
  }),
};
