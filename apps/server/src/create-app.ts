import { Hono } from "hono";
import { cors } from "hono/cors";
import type { Gate } from "./access/gate.js";
import { ApiError, answerError } from "./http/api-error.js";
import { canonicalPath } from "./http/canonical-path.js";
import { handlerOf } from "./http/handler-of.js";
import type { LiveHub } from "./live/live-hub.js";
import { serveDashboard } from "./pages/dashboard.js";
import { serveReference } from "./pages/reference-page.js";
import { ROUTES } from "./routes/index.js";
import type { Settings } from "./server-options.js";
import { VERSION } from "./version.js";

export function createApp(settings: Settings, gate: Gate, hub: LiveHub): Hono {
  const { store, corsOrigins, maxBodyBytes, projectDir, onError } = settings;
  const app = new Hono({ getPath: canonicalPath });
  app.onError((error) => answerError(error, onError));
  app.notFound(() => new ApiError(404, "There is no such route. See /docs.").toResponse());

  if (corsOrigins.length > 0) {
    const origin = corsOrigins.includes("*") ? "*" : [...corsOrigins];
    app.use("/v1/*", cors({ origin, exposeHeaders: ["retry-after", "x-total-count"], maxAge: 600 }));
  }
  app.get("/v1/health", async (c) => {
    await store.ping();
    return c.json({ status: "ok", version: VERSION });
  });
  serveReference(app);
  serveDashboard(app, settings.dashboardDir);

  const pattern = (path: string) => path.replace(/\{(\w+)\}/g, ":$1");
  for (const route of ROUTES)
    app.on(route.method, pattern(route.path), handlerOf(route, { store, gate, hub, maxBodyBytes, projectDir }));
  for (const path of new Set(ROUTES.map((route) => route.path))) {
    const allow = ROUTES.flatMap((route) => (route.path === path ? route.method.toUpperCase() : [])).join(", ");
    app.all(pattern(path), () => new ApiError(405, `This route takes ${allow}.`, { allow }).toResponse());
  }
  return app;
}
