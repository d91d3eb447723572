import type { ReviewCache, RunRecord } from "@rb/types";
import {
  functionOption,
  isDeeper,
  MAX_METADATA_DEPTH,
  objectOption,
  parseOptions,
  runIdSchema,
  runMetadataSchema,
  tenantIdSchema,
} from "@rb/types/internal";
import { z } from "zod";
import { type SteeringOptions, steeringOptionsShape } from "./steering-options.js";

export interface Experiment {
  experimentId: string;
  /** What is assigned to an arm. Give retries of one task the same id. */
  unitId: string;
  /** Default: 0.5. */
  onFraction?: number;
  /** `python` gives each unit the arm that the ReasonBlocks Python SDK gives it. Default: `rb`. */
  assignment?: "rb" | "python";
}

export interface RunOptions extends SteeringOptions {
  /** Up to 256 of `A-Za-z0-9_-./:@`. Default: the resumed record's, or a random one. */
  runId?: string;
  agentName?: string;
  /** Default: the first user message. */
  task?: string;
  framework?: string;
  /** The agent's model, for requests that do not name one. */
  model?: string;
  codebaseId?: string;
  orgId?: string;
  projectId?: string;
  /** Any JSON, stored with the run. */
  metadata?: Readonly<Record<string, unknown>>;
  experiment?: Experiment;
  /** The `record` of the run to carry on. */
  resume?: RunRecord;
  /** Past code reviews. A similar one becomes a hint on the first call. */
  etraceStore?: ReviewCache;
  /** The hint is the past review (`skeleton`, default), its bug tags (`pattern`), or `adaptModel`'s rewrite (`adapt`). */
  etraceMode?: "skeleton" | "pattern" | "adapt";
  adaptModel?: (prompt: string) => string | Promise<string>;
  /** What past reviews are compared with. Default: the first user message. */
  prSignature?: string;
}

const text = z.string().optional();

// What a server would refuse is refused here, where the mistake is made, and with any backend.
const experimentName = z.string().min(1).max(512);
const MAX_METADATA_CHARS = 64_000;

function isSmallJson(value: unknown): boolean {
  try {
    const json = JSON.stringify(value);
    return json.length <= MAX_METADATA_CHARS && !isDeeper(JSON.parse(json), MAX_METADATA_DEPTH);
  } catch {
    return false;
  }
}

const schema = z
  .strictObject({
    ...steeringOptionsShape,
    runId: runIdSchema.optional(),
    agentName: text,
    task: text,
    framework: text,
    model: text,
    codebaseId: text,
    orgId: tenantIdSchema.optional(),
    projectId: tenantIdSchema.optional(),
    metadata: runMetadataSchema
      .refine(isSmallJson, `expected JSON of up to ${MAX_METADATA_CHARS} characters and ${MAX_METADATA_DEPTH} levels`)
      .optional(),
    experiment: z
      .strictObject({
        experimentId: experimentName,
        unitId: experimentName,
        onFraction: z.number().min(0).max(1).optional(),
        assignment: z.enum(["rb", "python"]).optional(),
      })
      .optional(),
    resume: z.unknown().optional(),
    etraceStore: objectOption<ReviewCache>("find").optional(),
    etraceMode: z.enum(["skeleton", "pattern", "adapt"]).optional(),
    adaptModel: functionOption().optional(),
    prSignature: text,
  })
  .refine(({ etraceMode, adaptModel }) => etraceMode !== "adapt" || adaptModel, {
    path: ["adaptModel"],
    message: 'needed when etraceMode is "adapt"',
  });

export function checkRunOptions(options: RunOptions): void {
  parseOptions(schema, options);
}
