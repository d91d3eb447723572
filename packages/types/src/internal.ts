// For rb's own packages. Anything here may change in any release.

export { messageOf } from "./errors.js";
export { functionOption, objectOption, parseOptions } from "./parse-options.js";
export { beforeDeadline, withinTime } from "./within-time.js";
