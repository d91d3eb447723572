import type { Hono } from "hono";
import { html } from "hono/html";
import { type JsonSchema, type Operation, openApiDocument } from "./openapi-document.js";
import { pageHeaders } from "./page-headers.js";

type Markup = ReturnType<typeof html>;

const STYLE = `:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif }
body { max-width: 60rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
details { border-top: 1px solid #8885; padding: .5rem 0 }
summary { cursor: pointer }
h3 { margin: .75rem 0 0; font-size: 1rem }
ul { margin: .25rem 0 }
i { opacity: .75; font-style: normal }`;

const branchesOf = (schema: JsonSchema): JsonSchema[] =>
  (schema.anyOf ?? schema.oneOf)?.flatMap(branchesOf) ?? [schema];
const itemsOf = (schema: JsonSchema) => schema.items as JsonSchema | undefined;

function typeOf(schema: JsonSchema): string {
  const names = branchesOf(schema).map((branch) => {
    const items = itemsOf(branch);
    const values = branch.enum ?? (branch.const === undefined ? undefined : [branch.const]);
    if (values) return values.map((value) => JSON.stringify(value)).join(" | ");
    if (items) return `list of ${typeOf(items)}`;
    return `${[branch.type ?? "any"].flat().join(" | ")}${branch.maxLength ? ` (up to ${branch.maxLength})` : ""}`;
  });
  return [...new Set(names)].join(" | ");
}

function field(name: string, schema: JsonSchema, required: boolean): Markup {
  const fallback = schema.default === undefined ? "" : `, default ${JSON.stringify(schema.default)}`;
  return html`<li><code>${name}</code> <i>${typeOf(schema)}${required ? "" : ", optional"}${fallback}</i> ${schema.description}${fieldsOf(schema)}</li>`;
}

function fieldsOf(schema: JsonSchema): Markup[] {
  return branchesOf(schema).flatMap((branch) => {
    const { properties, required = [] } = branch;
    const items = itemsOf(branch);
    if (!properties) return items ? fieldsOf(items) : [];
    return html`<ul>${Object.entries(properties).map(([name, inner]) => field(name, inner as JsonSchema, required.includes(name)))}</ul>`;
  });
}

function section(method: string, path: string, { summary, parameters, requestBody, responses }: Operation): Markup {
  const body = (title: string, content = {}) =>
    Object.values<{ schema: JsonSchema }>(content).map(
      ({ schema }) => html`<h3>${title} <i>${typeOf(schema)}</i></h3>${fieldsOf(schema)}`,
    );
  return html`<details><summary><code><b>${method.toUpperCase()}</b> ${path}</code> <i>${summary}</i></summary>
${parameters.length > 0 && html`<h3>Parameters</h3><ul>${parameters.map(({ name, schema, required }) => field(name, schema, required))}</ul>`}
${body("Body", requestBody?.content)}${body("Answer", Object.values(responses)[0]?.content)}
<p>Statuses: ${Object.keys(responses).join(", ")}</p></details>`;
}

function page({ info, paths }: ReturnType<typeof openApiDocument>): Markup {
  const groups = new Map<string, Markup[]>();
  for (const [path, operations] of Object.entries(paths)) {
    for (const [method, operation] of Object.entries(operations)) {
      const tag = operation.tags.join();
      groups.set(tag, [...(groups.get(tag) ?? []), section(method, path, operation)]);
    }
  }
  return html`<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>${info.title}</title><link rel="stylesheet" href="/docs/style.css">
<main><h1>${info.title} ${info.version}</h1><p>${info.description} <a href="/openapi.json">openapi.json</a> has the same for tools.</p>
${[...groups].map(([tag, sections]) => html`<h2>${tag}</h2>${sections}`)}</main></html>`;
}

/** The OpenAPI document, and a page of it that needs no script and no other host. */
export function serveReference(app: Hono): void {
  let made: ReturnType<typeof openApiDocument> | undefined;
  const document = () => {
    made ??= openApiDocument();
    return made;
  };
  app.get("/openapi.json", (c) => c.json(document() as object));
  app.get("/docs", pageHeaders, (c) => c.html(page(document())));
  app.get("/docs/style.css", (c) => c.body(STYLE, 200, { "content-type": "text/css" }));
}
