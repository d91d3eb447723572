import { z } from "zod";

/** Turns texts into vectors whose cosine says how alike their meanings are. */
export interface Embedder {
  /** Stored with each vector. Vectors under different names are never compared. */
  readonly name: string;
  /** The cosine that unrelated texts reach under this model, which scores 0. Default: 0.2. */
  readonly baseline?: number;
  /** One vector for each text, in order. */
  embed(texts: readonly string[], options?: { signal?: AbortSignal }): Promise<number[][]>;
}

export const baselineOption = z.number().min(0).lt(1).optional();
