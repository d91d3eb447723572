/** A text as a vector. Vectors from different embedders are never compared. */
export interface Embedding {
  readonly embedder: string;
  readonly vector: readonly number[];
  /** The cosine that unrelated texts reach under this embedder. */
  readonly baseline?: number;
}

export interface NewFinding {
  readonly content: string;
  readonly filePath?: string;
  readonly findingType?: string;
  readonly metadata?: Readonly<Record<string, unknown>>;
  /** A hash of the file's content when the finding was made. */
  readonly fileHash?: string;
  /** With no `fileHash`: the next prune gives it one. */
  readonly awaitsHash?: boolean;
  /** The id of a finding that this one replaces. */
  readonly supersedes?: string;
  readonly embedding?: Embedding;
}

export interface Finding {
  readonly id: string;
  readonly content: string;
  readonly filePath: string | null;
  readonly findingType: string;
  readonly metadata: Readonly<Record<string, unknown>>;
  readonly fileHash: string | null;
  /** Milliseconds since 1970. */
  readonly createdAt: number;
  /** It was written or corrected away from its file, so the next prune gives it a `fileHash`. */
  readonly awaitsHash?: boolean;
  /** Whether its file had changed or gone, when `reportFiles` last named it. */
  readonly lastCheck?: { readonly at: number; readonly stale: boolean };
}

/** A file as a client found it. The hash is null if it is gone. */
export interface FileReport {
  readonly filePath: string;
  readonly fileHash: string | null;
}

export interface ScoredFinding extends Finding {
  /** From 0 to 1, against the query. */
  readonly score: number;
}

export interface FindingQuery {
  readonly query: string;
  readonly topK: number;
  readonly scoreThreshold: number;
  readonly embedding?: Embedding;
}

export interface Findings {
  /** Gives one id for each finding. A finding that is already there keeps its id. */
  store(codebaseId: string, findings: readonly NewFinding[]): Promise<string[]>;
  /** The best matches first. */
  search(codebaseId: string, query: FindingQuery): Promise<ScoredFinding[]>;
  list(codebaseId: string): Promise<Finding[]>;
  /** These three give the number of findings removed. */
  remove(codebaseId: string, ids: readonly string[]): Promise<number>;
  invalidate(codebaseId: string, filePaths: readonly string[]): Promise<number>;
  clear(codebaseId: string): Promise<number>;
  /** Sets the `lastCheck` of these files' findings. With `adopt`, those that await a hash take the one given. */
  reportFiles?(codebaseId: string, files: readonly FileReport[], options?: { adopt?: boolean }): Promise<void>;
}
