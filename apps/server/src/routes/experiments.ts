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
    handle: async ({ view, params, query }) =>
      found(await view.experiments.report(params.id, { onFraction: query.on_fraction }), "experiment"),
  }),
];
