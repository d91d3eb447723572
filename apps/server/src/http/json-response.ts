const API_HEADERS = { "cache-control": "no-store", "x-content-type-options": "nosniff" };

export const jsonResponse = (body: unknown, status = 200, headers: Readonly<Record<string, string>> = {}): Response =>
  new Response(JSON.stringify(body), {
    status,
    headers: { "content-type": "application/json", ...API_HEADERS, ...headers },
  });
