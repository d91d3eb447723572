import * as wire from "@rb/types/wire";
import { route } from "../http/route.js";

export const callerRoutes = [
  route({
    method: "get",
    path: "/v1/monitor/me",
    summary: "Whose key this is",
    answer: wire.caller,
    handle: async ({ caller }) => caller,
  }),
  route({
    method: "post",
    path: "/v1/sessions",
    summary: "Trade a sign-in link's key for one that lasts 30 days, through restarts",
    answer: wire.session,
    statuses: [201, 403],
    handle: async ({ gate, context }) => ({ key: await gate.openSession(context.req.header("authorization")) }),
  }),
  route({
    method: "delete",
    path: "/v1/sessions/current",
    summary: "End the session whose key this is. Any other key is left as it is",
    answer: wire.done,
    async handle({ gate, context }) {
      await gate.closeSession(context.req.header("authorization"));
      return { ok: true as const };
    },
  }),
  route({
    method: "get",
    path: "/v1/billing/meter",
    summary: "This month's use. rb bills nothing, so there is no cap",
    answer: wire.meter,
    async handle({ view, scope }) {
      const today = new Date();
      const { steps } = await view.runs.totals({ since: Date.UTC(today.getUTCFullYear(), today.getUTCMonth()) });
      return { plan: "self_hosted", used: steps, cap: null, over_cap: false, org_id: scope.orgId ?? null } as const;
    },
  }),
];
