/** FNV-1a over part of a text. Monitors hash every line, and a cryptographic hash would cost ten times as much. */
export function hashRange(text: string, start = 0, end = text.length): number {
  let hash = 0x811c9dc5;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) >>> 0;
}

/** A short key for comparing texts within one run. */
export const fingerprint = (text: string): string => hashRange(text).toString(36);
