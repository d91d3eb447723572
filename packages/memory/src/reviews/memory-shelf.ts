import type { CodebaseMemory } from "../codebase-memory.js";
import { REVIEW_FORMAT, type ReviewShelf, savedReviewSchema } from "./review-shelf.js";

const CANDIDATES = 20;

/** Reviews as findings, in a codebase of their own, so that diffs do not crowd the agent's recall. */
export function memoryShelf(memory: CodebaseMemory): ReviewShelf {
  const reviews = memory.sibling(`${memory.codebaseId}/reviews`);
  return {
    async put({ prSignature, ...rest }) {
      const metadata = { version: REVIEW_FORMAT, ...rest };
      return (await reviews.store(prSignature, { findingType: "pr_review", metadata })) !== null;
    },
    async near(prSignature) {
      const found = await reviews.recall(prSignature, { topK: CANDIDATES, scoreThreshold: 0 });
      return found
        .filter(({ metadata }) => metadata.version === REVIEW_FORMAT)
        .flatMap(
          ({ content, metadata }) => savedReviewSchema.safeParse({ ...metadata, prSignature: content }).data ?? [],
        );
    },
  };
}
