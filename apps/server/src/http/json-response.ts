import { mapPaced } from "@rb/types/internal";

type Headers = Readonly<Record<string, string>>;

const API_HEADERS = { "cache-control": "no-store", "x-content-type-options": "nosniff" };

export const jsonTextResponse = (text: string, status = 200, headers: Headers = {}): Response =>
  new Response(text, { status, headers: { "content-type": "application/json", ...API_HEADERS, ...headers } });

export const jsonResponse = (body: unknown, status?: number, headers?: Headers): Response =>
  jsonTextResponse(JSON.stringify(body), status, headers);

/** A long list as JSON, written a piece at a time, so that the server keeps answering. */
export const jsonList = async <Item>(items: readonly Item[], toWire: (item: Item) => object): Promise<string> =>
  `[${(await mapPaced(items, (item) => JSON.stringify(toWire(item)))).join(",")}]`;
