export type { Finding } from "@rb/types";
export { CodebaseMemory } from "./codebase-memory.js";
export type { Embedder } from "./embedders/embedder.js";
export { type LocalEmbedderOptions, localEmbedder, type Transformers } from "./embedders/local-embedder.js";
export { type OpenAiEmbedderOptions, openAiEmbedder } from "./embedders/openai-embedder.js";
export type { RecalledFinding } from "./format-findings.js";
export type {
  CodebaseMemoryOptions,
  FindingInput,
  PruneOptions,
  RecallOptions,
  StoreFindingOptions,
} from "./memory-options.js";
export {
  type NewReview,
  PRReviewETraceStore,
  type PRReviewETraceStoreOptions,
} from "./reviews/pr-review-etrace-store.js";
