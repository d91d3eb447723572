import { head } from "@rb/text";

export interface Chunk {
  readonly start: number;
  readonly text: string;
}

/** Pieces of at most `size` characters, cut after a line break where their second half has one. */
export function* eachChunk(text: string, size: number, overlap = 0): Generator<Chunk> {
  if (!Number.isInteger(size) || size < 2) throw new RangeError("The chunk size must be a whole number from 2.");
  if (!Number.isInteger(overlap) || overlap < 0 || overlap * 4 > size) {
    throw new RangeError("The overlap must be a whole number, at most a quarter of the chunk size.");
  }
  for (let start = 0; start < text.length; ) {
    const piece = head(text.slice(start, start + size + 1), size);
    const isLast = start + piece.length === text.length;
    const lineEnd = piece.lastIndexOf("\n") + 1;
    const kept = !isLast && lineEnd > size / 2 ? piece.slice(0, lineEnd) : piece;
    yield { start, text: kept };
    if (isLast) return;
    start += head(kept, kept.length - overlap).length;
  }
}
