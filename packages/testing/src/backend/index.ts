export type { BackendUnderTest } from "./backend-under-test.js";
export { describeBackend } from "./describe-backend.js";
export { describeRecords } from "./describe-records.js";
export { type ShellStep, sampleStep, shellRun, YAML_ERROR, YAML_RECOVERY } from "./sample-events.js";
export { tempPath } from "./temp-path.js";
