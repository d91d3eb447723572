// What adapters need of memory and the import graph, so that installing one brings no database and no parser.

export interface FindingMemory {
  store(content: string, options?: { filePath?: string; findingType?: string }): Promise<string | null>;
  formatRecall(query: string, options?: { topK?: number; scoreThreshold?: number }): Promise<string>;
}

export interface ImpactGraph {
  formatImpact(file: string, options?: { limit?: number }): string;
}

export interface PastReview {
  readonly prSignature: string;
  readonly review: string;
  readonly filesInspected: readonly string[];
  readonly bugTags: readonly string[];
  readonly similarity: number;
}

export interface ReviewCache {
  /** The most similar past review, if it reaches the cache's threshold. */
  find(prSignature: string): Promise<PastReview | null>;
}
