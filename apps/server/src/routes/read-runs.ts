import { snakeCased } from "@rb/types/internal";
import * as wire from "@rb/types/wire";
import { z } from "zod";
import { found } from "../http/api-error.js";
import { jsonList, jsonTextResponse } from "../http/json-response.js";
import { route } from "../http/route.js";
import { openStream } from "../live/open-stream.js";
import { listedRun, wireRun, wireStep } from "./wire-run.js";

const withSteps = (run: wire.Run, steps: string) =>
  jsonTextResponse(`${JSON.stringify(run).slice(0, -1)},"steps":${steps}}`);

export const runReadingRoutes = [
  route({
    method: "get",
    path: "/v1/monitor/runs",
    summary: "List runs, with the start of each task. The header X-Total-Count says how many match",
    query: wire.runQuery,
    answer: z.array(wire.run),
    async handle({ view, query }) {
      const { runs, total } = await view.runs.search(query);
      return jsonTextResponse(await jsonList(runs, listedRun), 200, { "x-total-count": String(total) });
    },
  }),
  route({
    method: "get",
    path: "/v1/monitor/runs/{id}",
    summary: "One run, with every step in full",
    params: wire.runPath,
    answer: wire.runWithSteps,
    async handle({ view, params }) {
      const { steps, ...run } = found(await view.readRun(params.id), "run");
      return withSteps(wireRun(run), await jsonList(steps, wireStep));
    },
  }),
  route({
    method: "get",
    path: "/v1/monitor/runs/{id}/timeline",
    summary: "One run, with each step's figures and none of its texts",
    params: wire.runPath,
    answer: wire.runTimeline,
    async handle({ view, params }) {
      const { steps, ...run } = found(await view.runs.timeline(params.id), "run");
      return withSteps(wireRun(run), await jsonList(steps, snakeCased));
    },
  }),
  route({
    method: "get",
    path: "/v1/monitor/runs/{id}/steps/{step}",
    summary: "One step in full, with the original of each result that it shortened",
    params: wire.runPath.extend({ step: z.coerce.number().int().min(0).max(1e9) }),
    answer: wire.stepDetail,
    async handle({ view, params }) {
      const step = found(await view.runs.step(params.id, params.step), "step");
      return { ...wireStep(step), edits: snakeCased(step.edits) };
    },
  }),
  route({
    method: "get",
    path: "/v1/monitor/health-summary",
    summary: "Totals over the runs that match",
    query: wire.runFilter,
    answer: wire.runTotals,
    handle: ({ view, query }) => view.runs.totals(query),
  }),
  route({
    method: "get",
    path: "/v1/monitor/spend",
    summary: "What the calls cost: by kind of token, by what filled the context, and by day, agent and model",
    query: wire.spendQuery,
    answer: wire.spend,
    handle: ({ view, query }) => view.runs.spend(query),
  }),
  route({
    method: "get",
    path: "/v1/monitor/facets",
    summary: "The values that runs can be filtered by, and the organisations and projects that hold any data",
    answer: wire.runFacets,
    handle: ({ view }) => view.runs.facets(),
  }),
  route({
    method: "get",
    path: "/v1/monitor/stream",
    summary: "Server-sent events: ready, and then a step event for each new step",
    query: wire.streamQuery,
    answer: wire.stepEvent,
    answerType: "text/event-stream",
    handle: openStream,
  }),
];
