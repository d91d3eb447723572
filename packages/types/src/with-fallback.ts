import type { z } from "zod";

/**
 * A tool's field that a model may leave out, in the one form that every provider takes. OpenAI's strict mode refuses a
 * field that is not required, Gemini one that may be null, and some deployments the `default` keyword.
 */
export const withFallback = <Schema extends z.ZodType>(
  schema: Schema,
  fallback: z.core.util.NoUndefined<z.output<Schema>>,
) => schema.default(fallback).meta({ default: undefined });
