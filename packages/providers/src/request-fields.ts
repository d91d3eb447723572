import type { Body, Format } from "./format.js";

export const withModelField: Format["withModel"] = ({ url, body }, model) => ({ url, body: { ...body, model } });

export const withToolEntry = (body: Body, entry: object): Body => ({
  ...body,
  tools: [...("tools" in body && Array.isArray(body.tools) ? body.tools : []), entry],
});

/** Providers refuse an empty list of tools, so the field goes with its last entry. */
export function withTools<Request extends { readonly tools?: unknown }>(
  body: Request,
  tools: readonly unknown[],
): Request {
  const { tools: _own, ...rest } = body;
  return tools.length > 0 ? { ...body, tools } : (rest as Request);
}
