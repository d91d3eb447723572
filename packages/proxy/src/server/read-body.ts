import type { IncomingMessage } from "node:http";
import { promisify } from "node:util";
import { brotliDecompress, unzip } from "node:zlib";
import { Refusal } from "./refusal.js";

/** Twice what Anthropic takes, since the proxy may shorten it. */
const MAX_BODY_BYTES = 64 * 2 ** 20;

const UNPACKERS = new Map([
  ["gzip", promisify(unzip)],
  ["deflate", promisify(unzip)],
  ["br", promisify(brotliDecompress)],
]);

const tooLarge = () => new Refusal(413, `The request is larger than ${MAX_BODY_BYTES / 2 ** 20} MiB.`);

export async function readBody(incoming: IncomingMessage): Promise<Buffer> {
  if (Number(incoming.headers["content-length"]) > MAX_BODY_BYTES) throw tooLarge();
  const chunks: Buffer[] = [];
  let size = 0;
  // The connection must outlive a refusal, or the client would never read it.
  for await (const chunk of incoming.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > MAX_BODY_BYTES) throw tooLarge();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks, size);
}

/** The body without its content encoding, or undefined if that cannot be undone within the limit. */
export async function unpacked(body: Buffer, encoding: string | null): Promise<Buffer | undefined> {
  if (!encoding || encoding === "identity") return body;
  return UNPACKERS.get(encoding.toLowerCase())?.(body, { maxOutputLength: MAX_BODY_BYTES }).catch(() => undefined);
}
