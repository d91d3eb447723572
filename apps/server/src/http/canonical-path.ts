import { getPath } from "hono/utils/url";

const UNPREFIXED = /^\/(?:health|score|monitors?|traces|library|findings|billing|sessions)(?:\/|$)/;
const UUID = "[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}";

/** For each method: what comes before an id that may hold slashes, the id, and what may follow it. */
const FREE_IDS: Readonly<Record<string, readonly RegExp[]>> = {
  GET: [
    /^(\/v1\/monitor\/runs\/)(.+?)(\/timeline|\/steps\/\d+|)$/,
    /^(\/v1\/monitor\/experiments\/)(.+)(\/report)$/,
    /^(\/v1\/findings\/)(.+)()$/,
  ],
  POST: [
    /^(\/v1\/monitor\/runs\/)(.+)(\/steps|\/finish)$/,
    /^(\/v1\/findings\/)(.+?)(\/search|\/invalidate|\/batch|\/remove|\/file-report|)$/,
  ],
  PATCH: [/^(\/v1\/monitor\/experiments\/)(.+)()$/, new RegExp(`^(/v1/findings/)(.+)(/${UUID})$`)],
  DELETE: [/^(\/v1\/monitor\/runs\/)(.+)()$/, new RegExp(`^(/v1/findings/)(.+?)(/${UUID}|)$`)],
};

/** The path that is routed: with `/v1` if that was left out, and with the slashes in an id such as `org/repo` encoded. */
export function canonicalPath(request: Request): string {
  const given = getPath(request);
  const path = UNPREFIXED.test(given) ? `/v1${given}` : given;
  for (const shape of FREE_IDS[request.method] ?? []) {
    const [, before, id, after] = shape.exec(path) ?? [];
    if (id) return `${before}${id.replaceAll("/", "%2F")}${after}`;
  }
  return path;
}
