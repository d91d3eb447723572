import { isUtf8 } from "node:buffer";
import type { RlmFiles } from "./rlm-files.js";

/** Null for a file that is not text. */
export const decodeText = (bytes: Uint8Array): string | null =>
  bytes.subarray(0, 1_000).includes(0) ? null : new TextDecoder().decode(bytes);

/** A log with a few stray bytes is still worth reading, so `isExact` says whether any were replaced. */
export async function readText(files: RlmFiles, path: string): Promise<{ text: string; isExact: boolean }> {
  const bytes = await files.read(path);
  if (!bytes) throw new Error(`There is no file ${path}.`);
  const text = decodeText(bytes);
  if (text === null) throw new Error(`${path} is not UTF-8 text.`);
  return { text, isExact: isUtf8(bytes) };
}
