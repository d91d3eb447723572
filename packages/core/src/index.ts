export * from "./tools/index.js";
export * from "./watch/index.js";
