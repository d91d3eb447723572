import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { constants, createGunzip } from "node:zlib";
import { FREE_UNPACKED_BYTES, MAX_EXPANSION, MAX_FILE_BYTES } from "./limits.js";
import { LimitError } from "./transcript-error.js";

/** A file's text in pieces, unpacked if its name ends in `.gz`. A last character that is cut in half is left out. */
export async function* readText(path: string): AsyncGenerator<string> {
  const file = createReadStream(path);
  // A sync flush gives what there is of an archive that is still being written.
  const bytes = /\.gz$/i.test(path)
    ? pipeline(file, createGunzip({ finishFlush: constants.Z_SYNC_FLUSH, chunkSize: 2 ** 16 }), () => {})
    : file;
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let size = 0;
  for await (const chunk of bytes as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MAX_FILE_BYTES) throw new LimitError(`over the limit of ${MAX_FILE_BYTES / 2 ** 30} GiB a file`);
    if (size > FREE_UNPACKED_BYTES && size > file.bytesRead * MAX_EXPANSION) {
      throw new LimitError(`unpacks to over the limit of ${MAX_EXPANSION} times its size`);
    }
    yield decoder.decode(chunk, { stream: true });
  }
}
