// For rb's own packages. Anything here may change in any release.

export { clientFor } from "./client-for.js";
export { serverOptionsShape } from "./client-options.js";
