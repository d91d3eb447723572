import * as wire from "@rb/types/wire";
import { z } from "zod";
import { found } from "../http/api-error.js";
import { route } from "../http/route.js";

export const experimentRoutes = [
  route({
    method: "get",
    path: "/v1/monitor/experiments",
    summary: "List experiments, the most recently active first",
    answer: z.array(wire.experiment),
    handle: ({ view }) => view.experiments.list(),
  }),
  route({
    method: "get",
    path: "/v1/monitor/experiments/{id}/report",
    summary: "Compare an experiment's arms",
    params: wire.experimentPath,
    query: wire.reportQuery,
    answer: wire.experimentReport,
    statuses: [200, 409],
    handle: async ({ view, params, query }) =>
      found(await view.experiments.report(params.id, { onFraction: query.on_fraction }), "experiment"),
  }),
  route({
    method: "patch",
    path: "/v1/monitor/experiments/{id}",
    summary: "Record the share of units that should be on, for runs that did not say",
    params: wire.experimentPath,
    body: wire.experimentPlan,
    answer: wire.done,
    statuses: [200, 409],
    handle: async ({ view, params, body }) =>
      found((await view.experiments.plan(params.id, body.on_fraction)) && { ok: true as const }, "experiment"),
  }),
];
