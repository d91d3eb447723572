import { createReadStream } from "node:fs";
import { CHUNK_BYTES, isBinary, NEWLINE } from "./read-lines.js";

/** Of a long line, this much is shown on each side of the match. */
const SHOWN_BYTES = 1_000;

export class NotText extends Error {}

/** The lines of a file of any size that hold `text`, in constant memory. */
export async function* matchingLines(file: string, text: string, signal?: AbortSignal) {
  const wanted = Buffer.from(text);
  let [line, lastMatched] = [1, 0];
  for await (const block of blocksOf(file, wanted.length, signal)) {
    let match = block.indexOf(wanted);
    for (let start = 0; start < block.length; ) {
      const newline = block.indexOf(NEWLINE, start);
      const end = newline < 0 ? block.length : newline;
      if (match >= 0 && match <= end) {
        const [from, to] = [Math.max(start, match - SHOWN_BYTES), Math.min(end, match + wanted.length + SHOWN_BYTES)];
        const shown = block.toString("utf8", from, to).replace(/\r$/, "");
        if (line > lastMatched) yield { line, text: `${from > start ? "…" : ""}${shown}${to < end ? "…" : ""}` };
        lastMatched = line;
        match = block.indexOf(wanted, end + 1);
      }
      if (newline >= 0) line++;
      start = end + 1;
    }
  }
}

/** Blocks of whole lines. A line that is longer than a chunk comes in pieces, which share `overlap` bytes. */
async function* blocksOf(file: string, overlap: number, signal?: AbortSignal): AsyncGenerator<Buffer> {
  let rest: Buffer | undefined;
  for await (const chunk of createReadStream(file, { highWaterMark: CHUNK_BYTES, signal }) as AsyncIterable<Buffer>) {
    if (!rest && isBinary(chunk)) throw new NotText("it is not UTF-8 text");
    const block: Buffer = rest ? Buffer.concat([rest, chunk]) : chunk;
    const end = block.lastIndexOf(NEWLINE) + 1;
    const isLongLine = block.length - end > CHUNK_BYTES + overlap;
    yield isLongLine ? block : block.subarray(0, end);
    rest = block.subarray(isLongLine ? block.length - overlap : end);
  }
  if (rest) yield rest;
}
