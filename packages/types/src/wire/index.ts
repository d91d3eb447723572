// The bodies of the REST API. Times are milliseconds since 1970, and money is US dollars.
export type { CamelCased } from "../casing.js";
export * from "./common.js";
export * from "./experiments.js";
export * from "./findings.js";
export * from "./monitors.js";
export * from "./patterns.js";
export * from "./runs.js";
export * from "./spend.js";
export * from "./steps.js";
export * from "./telemetry.js";
export * from "./traces.js";
