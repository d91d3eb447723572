import { z } from "zod";
import { MAX_STEP_TEXT_CHARS } from "../ports/telemetry.js";

// The limits keep every sum finite, and every indexed text within what a database can index.

/** A server scores them without a pause, so more would hold up its other callers. */
export const MAX_STEPS_AT_ONCE = 2000;

export const name = z.string().max(256);
export const tenantId = z.string().min(1).max(256);
export const text = z.string().max(MAX_STEP_TEXT_CHARS);
export const tokens = z.int().min(0).max(1e10);
export const count = z.int().min(0);
export const time = z.number().min(0).max(8e15).describe("Milliseconds since 1970");
export const dollars = z.number().min(-1e9).max(1e9);
export const metadata = z.record(z.string(), z.unknown());
export const scores = z.record(z.string(), z.number());
export const stepIndex = z.int().min(0).max(10_000);
export const runId = z.string().regex(/^[A-Za-z0-9_./:@-]{1,256}$/, "expected 1 to 256 of A-Z a-z 0-9 _ - . / : @");

export const runMetadata = metadata
  .refine(
    (given) =>
      [given.experiment_id, given.arm, given.assignment_unit].every((it) => typeof it !== "string" || it.length <= 512),
    "experiment_id, arm and assignment_unit hold up to 512 characters",
  )
  .describe(
    "Any JSON. experiment_id, arm (on or off) and assignment_unit put the run in an experiment, for good. on_fraction is the planned share",
  );

export const flag = z.enum(["true", "false"]).transform((value) => value === "true");
export const limit = z.coerce.number().int().min(1).max(10_000).default(200);
export const offset = z.coerce.number().int().min(0).max(1e9).default(0);
export const searchText = z.string().max(200).optional().describe("Words to look for, in any case and order");

/** The ReasonBlocks Python SDK sends a whole printed object for a model that has no name. That counts as naming none. */
export const modelName = z.string().overwrite((given) => (given.length > 256 ? "" : given));
