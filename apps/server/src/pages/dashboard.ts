import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { serveStatic } from "@hono/node-server/serve-static";
import type { Hono, MiddlewareHandler } from "hono";
import { pageHeaders } from "./page-headers.js";

export const DASHBOARD_PREFIX = "/app";
const ASSETS = `${DASHBOARD_PREFIX}/assets/`;

function installedDashboard(): string | undefined {
  try {
    return join(dirname(createRequire(import.meta.url).resolve("@rb/dashboard/package.json")), "dist");
  } catch {
    return undefined;
  }
}

/** An asset's name holds a hash of its content. */
const caching: MiddlewareHandler = async (c, next) => {
  await next();
  c.header("cache-control", c.res.ok && c.req.path.startsWith(ASSETS) ? "max-age=31536000, immutable" : "no-cache");
};

/** The files hold no data, so they need no key. Any path that is no file is one of the page's own routes. */
export function serveDashboard(app: Hono, root = installedDashboard()): void {
  const everything = `${DASHBOARD_PREFIX}/*`;
  for (const path of ["/", DASHBOARD_PREFIX]) app.get(path, (c) => c.redirect(`${DASHBOARD_PREFIX}/`));
  app.get(everything, pageHeaders, caching);
  if (!root || !existsSync(join(root, "index.html"))) {
    app.get(everything, (c) => c.text("The dashboard has not been built. The API works without it: see /docs.", 404));
    return;
  }
  app.get(everything, serveStatic({ root, rewriteRequestPath: (path) => path.slice(DASHBOARD_PREFIX.length) }));
  app.get(`${ASSETS}*`, (c) => c.text("There is no such file.", 404));
  app.get(everything, serveStatic({ root, path: "index.html" }));
}
