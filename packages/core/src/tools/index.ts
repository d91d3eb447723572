export { type MemoryToolOptions, makeMemoryTools } from "./make-memory-tools.js";
