import { z } from "zod";
import { MAX_STEPS_AT_ONCE, modelName, name, scores, text } from "./fields.js";
import { plainStep } from "./steps.js";

export const scoreRequest = z.object({ text: text.nullish(), context: z.unknown().optional().describe("Ignored") });
export const score = z.object({ difficulty: z.number() });

const weights = z.record(name, z.number()).describe("By monitor name, clamped to [0, 1]");

export const evaluationRequest = z.object({
  model: modelName.nullish(),
  task_profile: name.nullish(),
  weights: weights.nullish(),
  steps: z
    .array(plainStep.extend({ observation_is_error: z.boolean().nullish() }))
    .max(MAX_STEPS_AT_ONCE)
    .nullish(),
});

export const evaluation = z.object({
  inject: z.boolean(),
  intervention_text: z.string().nullable(),
  failure_type: z.string().nullable(),
  injection_path: z.enum(["monitor", "composite"]).nullable().describe("What opened the gate"),
  intervention_source: z.enum(["monitor", "e2"]).nullable().describe("What supplied the text"),
  fired: z.array(z.string()),
  pattern_id: z.string().nullable(),
  scores,
  composite: z.number(),
});

export const scorers = z.object({ scorers: z.array(z.string()), default_weights: scores });
export type Scorers = z.infer<typeof scorers>;

const profileId = z.string().regex(/^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$/, "expected 1 to 64 of A-Z a-z 0-9 _ - .");

export const profilePath = z.object({ id: profileId });
export const newProfile = z.object({ profile_id: profileId, weights: weights.default({}) });
export const profileChanges = z.object({ weights });

export const profile = z.object({
  profile_id: z.string(),
  weights: scores,
  scope: z.enum(["built_in", "organisation", "project"]),
  read_only: z.boolean().describe("Whether this caller may not change it"),
});
export type Profile = z.infer<typeof profile>;
