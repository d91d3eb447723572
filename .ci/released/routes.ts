import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Surface } from "./surface.js";

interface Schema {
  readonly $ref?: string;
  readonly properties?: Record<string, Schema>;
  readonly items?: Schema;
  readonly anyOf?: readonly Schema[];
  readonly oneOf?: readonly Schema[];
  readonly allOf?: readonly Schema[];
}

interface Payload {
  readonly content?: Record<string, { readonly schema?: Schema }>;
}

interface Operation {
  readonly parameters?: readonly { readonly name: string; readonly in: string }[];
  readonly requestBody?: Payload;
  readonly responses?: Record<string, Payload>;
}

interface OpenApi {
  readonly paths: Record<string, Record<string, Operation>>;
  readonly components?: { readonly schemas?: Record<string, Schema> };
}

/** Routes that the OpenAPI document need not list. */
const PAGES = ["/", "/docs", "/openapi.json", "/v1/health"];
const MAX_DEPTH = 4;

function fieldsOf(document: OpenApi, schema: Schema | undefined, path: string, depth = 0): string[] {
  if (!schema || depth > MAX_DEPTH) return [];
  const { $ref, properties = {}, items, anyOf = [], oneOf = [], allOf = [] } = schema;
  const named = $ref ? document.components?.schemas?.[$ref.split("/").at(-1) ?? ""] : undefined;
  return [
    ...[named, items, ...anyOf, ...oneOf, ...allOf].flatMap((same) => fieldsOf(document, same, path, depth)),
    ...Object.entries(properties).flatMap(([name, field]) => [
      `${path}.${name}`,
      ...fieldsOf(document, field, `${path}.${name}`, depth + 1),
    ]),
  ];
}

/** Each route of the built server, with its query parameters and the fields that it takes and gives. */
export async function routeSurface(root: string): Promise<Surface> {
  const built = (member: string) => import(pathToFileURL(join(root, member, "dist/index.js")).href);
  const [{ openStore }, { startServer }] = await Promise.all([built("packages/store"), built("apps/server")]);
  const store = openStore(":memory:");
  const server = await startServer({ store, host: "127.0.0.1", port: 0 });
  const surface: Surface = new Map();
  try {
    for (const page of PAGES)
      if ((await fetch(server.url + page, { redirect: "manual" })).status < 400) surface.set(`GET ${page}`, []);
    const document = (await (await fetch(`${server.url}/openapi.json`)).json()) as OpenApi;
    const fieldsIn = (payload: Payload | undefined, name: string) =>
      fieldsOf(document, payload?.content?.["application/json"]?.schema, name);
    for (const [path, operations] of Object.entries(document.paths))
      for (const [method, { parameters = [], requestBody, responses = {} }] of Object.entries(operations)) {
        const facts = [
          ...parameters.filter((parameter) => parameter.in === "query").map(({ name }) => `?${name}`),
          ...fieldsIn(requestBody, "body"),
          ...Object.entries(responses).flatMap(([status, answer]) => (status < "300" ? fieldsIn(answer, status) : [])),
        ];
        surface.set(`${method.toUpperCase()} ${path.replace(/\{\w+\}/g, "{}")}`, [...new Set(facts)]);
      }
  } finally {
    await server.close();
    await store.close();
  }
  return surface;
}
