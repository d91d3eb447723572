import { clipMiddle, maskSecrets, similarity } from "@rb/text";
import { OptionError, type PastReview, type ReviewCache } from "@rb/types";
import { objectOption, parseOptions } from "@rb/types/internal";
import { z } from "zod";
import type { CodebaseMemory } from "../codebase-memory.js";
import { bugTagsIn } from "./bug-tags.js";
import { fileShelf } from "./file-shelf.js";
import { memoryShelf } from "./memory-shelf.js";
import type { ReviewShelf } from "./review-shelf.js";

export interface PRReviewETraceStoreOptions {
  /** A JSON file. Give this or `memory`. */
  readonly savePath?: string;
  readonly memory?: CodebaseMemory;
  /** The lowest similarity, from 0 to 1, that counts as a hit. Default: 0.8. */
  readonly threshold?: number;
}

export interface NewReview {
  /** What identifies the change, such as its title and diff. Past 8,000 characters, its two ends count. */
  readonly prSignature: string;
  /** At most 32,000 characters. */
  readonly review: string;
  readonly filesInspected?: readonly string[];
  /** By default, the common kinds of bug that the review names. */
  readonly bugTags?: readonly string[];
}

const optionsSchema = z.strictObject({
  savePath: z.string().min(1).optional(),
  memory: objectOption<CodebaseMemory>("sibling").optional(),
  threshold: z.number().min(0).max(1).default(0.8),
});

const reviewSchema = z.strictObject({
  prSignature: z.string().trim().min(1),
  review: z.string().trim().min(1).max(32_000),
  filesInspected: z.array(z.string()).default([]),
  bugTags: z.array(z.string()).optional(),
});

const MAX_SIGNATURE_CHARS = 8000;
const signatureOf = (text: string): string => clipMiddle(maskSecrets(text.trim()), MAX_SIGNATURE_CHARS);

/** Past code reviews, found again by how alike the changes are. */
export class PRReviewETraceStore implements ReviewCache {
  readonly #shelf: ReviewShelf;
  readonly #threshold: number;

  constructor(options: PRReviewETraceStoreOptions) {
    const { savePath, memory, threshold } = parseOptions(optionsSchema, options);
    if (memory && !savePath) this.#shelf = memoryShelf(memory);
    else if (savePath && !memory) this.#shelf = fileShelf(savePath);
    else throw new OptionError("savePath", "give either it or memory");
    this.#threshold = threshold;
  }

  /** Saves a review, in place of any with the same signature. False when the memory's backend failed. */
  async store(input: NewReview): Promise<boolean> {
    const { prSignature, review, filesInspected, bugTags } = parseOptions(reviewSchema, input);
    return this.#shelf.put({
      prSignature: signatureOf(prSignature),
      review: maskSecrets(review),
      filesInspected,
      bugTags: bugTags ?? bugTagsIn(review),
    });
  }

  async find(prSignature: string): Promise<PastReview | null> {
    const signature = signatureOf(prSignature);
    const [best] = (await this.#shelf.near(signature))
      .map((past) => ({ ...past, similarity: similarity(signature, past.prSignature) }))
      .sort((a, b) => b.similarity - a.similarity);
    return best && best.similarity >= this.#threshold ? best : null;
  }
}
