import { z } from "zod";

export const REVIEW_FORMAT = 1;

export const savedReviewSchema = z.object({
  prSignature: z.string(),
  review: z.string(),
  filesInspected: z.array(z.string()),
  bugTags: z.array(z.string()),
});

export type SavedReview = z.infer<typeof savedReviewSchema>;

/** Where reviews are kept. */
export interface ReviewShelf {
  /** Replaces any review with the same signature. False when it could not be saved. */
  put(review: SavedReview): Promise<boolean>;
  /** Reviews that may be like this signature, the newest first among equals. */
  near(prSignature: string): Promise<SavedReview[]>;
}
