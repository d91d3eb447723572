// For rb's own packages. Anything here may change in any release.

export { camelCased, snakeCased } from "./casing.js";
export { messageOf } from "./errors.js";
export { guardListener } from "./guard-listener.js";
export { isDeeper, MAX_METADATA_DEPTH } from "./json-depth.js";
export { mapPaced, pace } from "./pace.js";
export { functionOption, objectOption, parseOptions } from "./parse-options.js";
export { RUN_RECORD_VERSION, runRecordSchema } from "./record.js";
export { CONTEXT_PARTS, MISS_CAUSES } from "./spend.js";
export { contextName, MISS_NAMES } from "./spend-names.js";
export { inputText, parseArguments } from "./tool-arguments.js";
export { EFFORTS } from "./transcript.js";
export { runId as runIdSchema, runMetadata as runMetadataSchema, tenantId as tenantIdSchema } from "./wire/fields.js";
export { withFallback } from "./with-fallback.js";
export { beforeDeadline, withinTime } from "./within-time.js";
