// For rb's own packages. Anything here may change in any release.

export { askPlain } from "./enhance/ask-plain.js";
export { extractCode } from "./replies/find-code.js";
export { loadChain } from "./think/load-chain.js";
export { mockModel } from "./think/mock-model.js";
