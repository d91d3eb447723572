import { crc32 } from "node:zlib";

const END_CHARS = 12_000;

/** `text`, or its two ends around a checksum of the middle: work on it is bounded, yet any change still shows. */
export function sample(text: string): string {
  if (text.length <= 2 * END_CHARS) return text;
  return `${text.slice(0, END_CHARS)}\n[middle ${crc32(text.slice(END_CHARS, -END_CHARS))}]\n${text.slice(-END_CHARS)}`;
}
