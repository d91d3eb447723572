const BUCKETS = 512;
const WAYS = 8;

/** The last few thousand distinct lines that the agent saw, in a fixed 8 KB. A forgotten line only counts as new again. */
export class SeenLines {
  readonly #bytes = Buffer.alloc(BUCKETS * WAYS * 2);
  readonly #tags = new Uint16Array(this.#bytes.buffer, this.#bytes.byteOffset, BUCKETS * WAYS);

  constructor(saved = "") {
    this.#bytes.write(saved, "base64");
  }

  /** Remembers a line by its hash, and tells whether it was new. */
  add(hash: number): boolean {
    const start = (hash % BUCKETS) * WAYS;
    const tag = hash >>> 16 || 1;
    for (let way = start; way < start + WAYS; way++) if (this.#tags[way] === tag) return false;
    this.#tags.copyWithin(start + 1, start, start + WAYS - 1);
    this.#tags[start] = tag;
    return true;
  }

  clear(): void {
    this.#tags.fill(0);
  }

  save(): string {
    return this.#bytes.toString("base64");
  }
}
