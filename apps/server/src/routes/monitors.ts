import { MONITOR_NAMES, scoreStep, TASK_PROFILES } from "@rb/core";
import { evaluateSteps } from "@rb/core/internal";
import { snakeCased } from "@rb/types/internal";
import * as wire from "@rb/types/wire";
import { route } from "../http/route.js";
import { plainStepOf } from "../scoring/report-step.js";
import { knownWeights, weightsFor } from "../scoring/weights-for.js";

export const monitorRoutes = [
  route({
    method: "post",
    path: "/v1/score",
    summary: "How hard a step looks from its text, from 0 to 1",
    body: wire.scoreRequest,
    answer: wire.score,
    handle: async ({ body }) => ({ difficulty: scoreStep(body.text ?? "") }),
  }),
  route({
    method: "post",
    path: "/v1/monitors/evaluate",
    summary: "What to tell an agent after these steps. Nothing is stored",
    body: wire.evaluationRequest,
    answer: wire.evaluation,
    async handle({ view, body }) {
      const monitorWeights = {
        ...(await weightsFor(body.task_profile, view.profiles)),
        ...knownWeights(body.weights ?? {}),
      };
      const steps = (body.steps ?? []).map((step) =>
        plainStepOf({ ...step, is_error: step.observation_is_error || step.is_error }),
      );
      return snakeCased(await evaluateSteps(steps, { monitorWeights }));
    },
  }),
  route({
    method: "get",
    path: "/v1/monitor/scorers",
    summary: "The monitors, and their default weights",
    answer: wire.scorers,
    handle: async () => ({ scorers: [...MONITOR_NAMES], default_weights: TASK_PROFILES.coding }),
  }),
];
