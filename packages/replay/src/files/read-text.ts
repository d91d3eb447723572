import { createReadStream } from "node:fs";
import { pipeline, type Readable } from "node:stream";
import { constants, createGunzip } from "node:zlib";
import { messageOf } from "@rb/types/internal";
import { Decompress } from "fzstd";
import { FREE_UNPACKED_BYTES, MAX_EXPANSION, MAX_FILE_BYTES } from "./limits.js";
import { LimitError, TranscriptError } from "./transcript-error.js";

/** Four bytes can unpack to 128 KiB, so this much input never becomes more than 32 MiB at once. */
const ZSTD_SLICE_BYTES = 1024;

/** Node has no Zstandard before version 22. The end is never announced, so a cut file gives what there is. */
async function* unzstd(file: Readable): AsyncGenerator<Uint8Array> {
  const blocks: Uint8Array[] = [];
  const decoder = new Decompress((block) => blocks.push(block));
  for await (const chunk of file as AsyncIterable<Buffer>) {
    for (let at = 0; at < chunk.length; at += ZSTD_SLICE_BYTES) {
      try {
        decoder.push(chunk.subarray(at, at + ZSTD_SLICE_BYTES));
      } catch (error) {
        throw new TranscriptError(`not a sound Zstandard file (${messageOf(error)})`);
      }
      yield* blocks.splice(0);
    }
  }
}

function unpacked(file: Readable, path: string): AsyncIterable<Uint8Array> {
  if (/\.zstd?$/i.test(path)) return unzstd(file);
  if (!/\.gz$/i.test(path)) return file;
  // A sync flush gives what there is of an archive that is still being written.
  return pipeline(file, createGunzip({ finishFlush: constants.Z_SYNC_FLUSH, chunkSize: 2 ** 16 }), () => {});
}

/** A file's text in pieces, unpacked if its name ends in `.gz` or `.zst`. A last character that is cut in half is left out. */
export async function* readText(path: string): AsyncGenerator<string> {
  const file = createReadStream(path);
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let size = 0;
  for await (const chunk of unpacked(file, path)) {
    size += chunk.length;
    if (size > MAX_FILE_BYTES) throw new LimitError(`over the limit of ${MAX_FILE_BYTES / 2 ** 30} GiB a file`);
    if (size > FREE_UNPACKED_BYTES && size > file.bytesRead * MAX_EXPANSION) {
      throw new LimitError(`unpacks to over the limit of ${MAX_EXPANSION} times its size`);
    }
    yield decoder.decode(chunk, { stream: true });
  }
}
