import { randomUUID } from "node:crypto";
import { camelCased, mapPaced } from "@rb/types/internal";
import * as wire from "@rb/types/wire";
import { found, invalidField } from "../http/api-error.js";
import { jsonResponse } from "../http/json-response.js";
import { route } from "../http/route.js";
import { withoutNulls } from "../http/without-nulls.js";
import { eventsOfTrace, runIdOf } from "../scoring/events-of-trace.js";
import { scoreNextStep } from "../scoring/score-next-step.js";
import { scoresOf } from "./wire-run.js";

const OK = { ok: true } as const;

export const runWritingRoutes = [
  route({
    method: "post",
    path: "/v1/monitor/runs",
    summary: "Start a run. Starting it again adds what was left out",
    body: wire.newRun,
    answer: wire.runStarted,
    statuses: [201],
    async handle({ view, body }) {
      const run = camelCased(
        withoutNulls({ ...body, org_id: body.org_id || null, project_id: body.project_id || null }),
      );
      await view.telemetry.send([{ kind: "start", runId: run.runId, run }]);
      return { run_id: run.runId };
    },
  }),
  route({
    method: "post",
    path: "/v1/monitor/runs/{id}/steps",
    summary: "Score a step and store it. A step that is there already gives its stored scores",
    params: wire.runPath,
    body: wire.newStep,
    answer: wire.stepScores,
    handle: async ({ view, params, body }) =>
      scoresOf(found(await view.runs.logStep(params.id, (context) => scoreNextStep(body, context)), "run")),
  }),
  route({
    method: "post",
    path: "/v1/monitor/runs/{id}/finish",
    summary: "Finish a run, and learn from it. Finishing again replaces the outcome",
    params: wire.runPath,
    body: wire.runEnding,
    answer: wire.done,
    async handle({ view, params, body: { outcome } }) {
      const { runId } = found(await view.runs.summary(params.id), "run");
      await view.telemetry.send([{ kind: "finish", runId, outcome: outcome || "completed", implied: !outcome }]);
      return OK;
    },
  }),
  route({
    method: "post",
    path: "/v1/monitor/events",
    summary: "Store a batch of events that the SDK has scored, all or none",
    body: wire.eventBatch,
    answer: wire.done,
    async handle({ view, body }) {
      await view.telemetry.send(await mapPaced(body.events, camelCased));
      return OK;
    },
  }),
  route({
    method: "post",
    path: "/v1/traces",
    summary: "Store a whole run, and learn from it in the background",
    body: wire.trace,
    answer: wire.traceStored,
    statuses: [200, 202],
    async handle({ view, body }) {
      if (!body.manifest && (body.calls?.length || (body.calls && !body.steps && !body.trace_id)))
        throw invalidField(["body", "manifest"], "calls need a manifest");
      if (!body.manifest && !body.steps && !body.trace_id)
        throw invalidField(["body", "steps"], "expected steps, or a manifest with calls");
      const traceId = body.manifest?.trace_id ?? (body.trace_id || randomUUID());
      const runId = runIdOf(traceId);
      await view.telemetry.send(await eventsOfTrace(traceId, body, await view.runs.summary(runId)));
      const renamed = runId !== traceId && { run_id: runId };
      return jsonResponse({ trace_id: traceId, ...renamed, stored: true }, body.manifest ? 202 : 200);
    },
  }),
  route({
    method: "delete",
    path: "/v1/monitor/runs/{id}",
    summary: "Delete a run. What it taught stays",
    params: wire.runPath,
    answer: wire.done,
    statuses: [200, 409],
    handle: async ({ view, params }) => found((await view.runs.remove(params.id)) && OK, "run"),
  }),
];
