import { inOneOrganisation } from "@rb/store/internal";
import { pace } from "@rb/types/internal";
import * as wire from "@rb/types/wire";
import type { Handler } from "hono";
import type { z } from "zod";
import { scopeOf } from "../access/scope-of.js";
import { ApiError } from "./api-error.js";
import { jsonResponse } from "./json-response.js";
import { readJson } from "./read-json.js";
import type { Route, Services } from "./route.js";

const MAX_ISSUES = 20;

function checked<Schema extends z.ZodType>(schema: Schema, place: string, input: unknown): z.output<Schema> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const issues = parsed.error.issues.slice(0, MAX_ISSUES);
  throw new ApiError(
    422,
    issues.map(({ path, message, code }) => ({
      loc: [place, ...(path as (string | number)[])],
      msg: message,
      type: code,
    })),
  );
}

/** The key is checked before anything else is read. */
export const handlerOf =
  (route: Route, { store, gate, hub, maxBodyBytes, projectDir }: Services): Handler =>
  async (context) => {
    const { req } = context;
    const caller = await gate.identify(req.header("authorization"));
    gate.charge(caller);
    // A form sends a field that was left empty.
    const given = Object.fromEntries(Object.entries(req.query()).filter(([, value]) => value !== ""));
    const named = scopeOf(caller, checked(wire.tenantQuery, "query", given));
    const params = route.params ? checked(route.params, "path", req.param()) : {};
    const query = route.query ? checked(route.query, "query", given) : {};
    const body = route.body && checked(route.body, "body", await readJson(context, maxBodyBytes));
    const scope = route.ofOneOrganisation ? await inOneOrganisation(store, named) : named;
    if (body) await pace();
    const view = store.viewFor(scope);
    const answer = await route.handle({ params, query, body, caller, scope, view, context, gate, hub, projectDir });
    return answer instanceof Response ? answer : jsonResponse(answer, route.statuses?.[0]);
  };
