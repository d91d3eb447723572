import { type Block, fit } from "./blocks.js";

/** What has happened so far. Each block is laid out once, and again only when the width changes. */
export class Scrollback {
  readonly #blocks: Block[] = [];
  #laidOut = { width: 0, blocks: 0, lines: [] as string[] };

  add(block: Block): void {
    this.#blocks.push(block);
  }

  lines(width: number): readonly string[] {
    if (width !== this.#laidOut.width) this.#laidOut = { width, blocks: 0, lines: [] };
    const { blocks, lines } = this.#laidOut;
    for (const block of this.#blocks.slice(blocks)) for (const line of block(width)) lines.push(fit(line, width));
    this.#laidOut.blocks = this.#blocks.length;
    return lines;
  }
}
