import { createReadStream } from "node:fs";
import type { ReadResult } from "deepagents";

export const NEWLINE = 10;
export const CHUNK_BYTES = 1 << 20;
/** The most that one read holds in memory. */
export const MAX_READ_BYTES = 10 * CHUNK_BYTES;

export const isBinary = (start: Buffer): boolean => start.subarray(0, 1_000).includes(0);

/** Reads some lines of a file of any size. It stops behind them, so the number of lines is known only at the end. */
export async function readLines(
  file: string,
  offset: number,
  limit: number,
  signal?: AbortSignal,
): Promise<ReadResult> {
  const kept: Buffer[] = [];
  let [line, keptBytes, isFirst, isMidLine] = [0, 0, true, false];
  const window = (endLine: number) => ({
    content: Buffer.concat(kept).toString().replace(/\n$/, ""),
    mimeType: "text/plain",
    startLine: offset + 1,
    endLine,
  });

  for await (const chunk of createReadStream(file, { highWaterMark: CHUNK_BYTES, signal }) as AsyncIterable<Buffer>) {
    if (isFirst && isBinary(chunk)) throw new Error("The file is not UTF-8 text, and is too large to read whole.");
    isFirst = false;
    for (let start = 0; start < chunk.length; ) {
      if (line >= offset + limit) return { ...window(line), nextOffset: line };
      const end = chunk.indexOf(NEWLINE, start) + 1 || chunk.length;
      if (line >= offset) {
        keptBytes += end - start;
        if (keptBytes > MAX_READ_BYTES) {
          throw new Error(`Lines ${offset + 1}-${line + 1} hold over 10 MB. Ask for fewer, or search with grep.`);
        }
        kept.push(chunk.subarray(start, end));
      }
      isMidLine = chunk[end - 1] !== NEWLINE;
      if (!isMidLine) line++;
      start = end;
    }
  }
  const totalLines = line + Number(isMidLine);
  if (offset >= totalLines) throw new Error(`Line offset ${offset} exceeds file length (${totalLines} lines)`);
  return { ...window(totalLines), totalLines };
}
