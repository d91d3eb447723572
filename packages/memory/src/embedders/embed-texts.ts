import { type Embedding, RbError } from "@rb/types";
import type { Embedder } from "./embedder.js";

/** Checked here, so that a faulty embedder costs a finding its vector and not its place in the store. */
export async function embedTexts(
  embedder: Embedder,
  texts: readonly string[],
  signal: AbortSignal,
): Promise<Embedding[]> {
  const { name, baseline } = embedder;
  const vectors = (await embedder.embed(texts, { signal })).map((vector) => Array.from(vector));
  if (vectors.length !== texts.length) {
    throw new RbError(`The embedder ${name} gave ${vectors.length} vectors for ${texts.length} texts.`);
  }
  if (!vectors.every((vector) => vector.every(Number.isFinite) && vector.some(Boolean))) {
    throw new RbError(`The embedder ${name} gave a vector that is empty, all zero or not all numbers.`);
  }
  return vectors.map((vector) => ({ embedder: name, vector, baseline }));
}
