import { STATUS_CODES } from "node:http";
import * as wire from "@rb/types/wire";
import { z } from "zod";
import type { Route } from "../http/route.js";
import { ROUTE_GROUPS } from "../routes/index.js";
import { VERSION } from "../version.js";

export type JsonSchema = z.core.JSONSchema.JSONSchema;

function schemaOf(schema: z.ZodType): JsonSchema {
  // As input, an object is open: a request may hold unknown fields, and a later answer may hold new ones.
  const { $schema, ...described } = z.toJSONSchema(schema, { io: "input" });
  return described;
}

const content = (schema: JsonSchema, type = "application/json") => ({ [type]: { schema } });

function parametersOf(schema: z.ZodObject | undefined, place: "path" | "query") {
  const { properties = {}, required = [] } = schema ? schemaOf(schema) : {};
  return Object.entries(properties).map(([name, field]) => ({
    name,
    in: place,
    required: required.includes(name),
    schema: field as JsonSchema,
  }));
}

function responsesOf(statuses: readonly number[], answer: z.ZodType, answerType?: string) {
  const responses = statuses.map((status) => {
    const body =
      status < 400 ? content(schemaOf(answer), answerType) : content({ $ref: "#/components/schemas/Problem" });
    return [String(status), { description: STATUS_CODES[status] ?? "", content: body }] as const;
  });
  return Object.fromEntries(responses);
}

function operationOf(route: Route, tag: string) {
  const { method, path, summary, params, query, body, answer, answerType, statuses = [200] } = route;
  const refusals = [...(body ? [400, 413] : []), ...(params ? [404] : []), 401, 422, 429, 503];
  return {
    operationId: `${method}${path.replace("/v1", "").replace(/\W+/g, "_").replace(/_$/, "")}`,
    tags: [tag],
    summary,
    parameters: [
      ...parametersOf(params, "path"),
      ...parametersOf(query, "query"),
      ...parametersOf(wire.tenantQuery, "query"),
    ],
    requestBody: body && { required: !body.safeParse({}).success, content: content(schemaOf(body)) },
    responses: responsesOf([...statuses, ...refusals], answer, answerType),
  };
}

export type Operation = ReturnType<typeof operationOf>;

/** Made from the schemas that check each request. */
export function openApiDocument() {
  const health = {
    operationId: "get_health",
    tags: ["Health"],
    summary: "Whether the server and its database answer. It needs no key",
    security: [],
    parameters: [],
    requestBody: undefined,
    responses: responsesOf([200, 503], wire.health),
  };
  const paths: Record<string, Record<string, Operation>> = { "/health": { get: health } };
  for (const [tag, routes] of Object.entries(ROUTE_GROUPS)) {
    for (const route of routes) paths[route.path] = { ...paths[route.path], [route.method]: operationOf(route, tag) };
  }
  return {
    openapi: "3.1.0",
    info: {
      title: "rb REST API",
      version: VERSION,
      description:
        'Send a key as "Authorization: Bearer KEY". Every route also answers without /v1. Times are milliseconds since 1970, and money is US dollars.',
    },
    security: [{ key: [] }],
    paths,
    components: {
      securitySchemes: { key: { type: "http", scheme: "bearer" } },
      schemas: { Problem: schemaOf(wire.problem) },
    },
  };
}
