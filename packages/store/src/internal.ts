// For rb's own packages. Anything here may change in any release.

export { isOutage } from "./database/is-outage.js";
export { maskFinding } from "./findings/finding-row.js";
