const isLowSurrogate = (text: string, index: number): boolean => (text.charCodeAt(index) & 0xfc00) === 0xdc00;

/** At most the first `chars` UTF-16 units of `text`, never half of a character. */
export function head(text: string, chars: number): string {
  return text.slice(0, Math.max(0, isLowSurrogate(text, chars) ? chars - 1 : chars));
}

/** At most the last `chars` UTF-16 units of `text`, never half of a character. */
export function tail(text: string, chars: number): string {
  const start = Math.max(0, text.length - chars);
  return text.slice(start > 0 && isLowSurrogate(text, start) ? start + 1 : start);
}

/** `text` within `chars`, with the middle left out if need be: the end of a log is where its verdict stands. */
export function clipMiddle(text: string, chars: number): string {
  if (text.length <= chars) return text;
  const gap = "\n[...]\n";
  if (chars <= gap.length) return head(text, chars);
  const kept = chars - gap.length;
  return head(text, Math.ceil(kept / 2)) + gap + tail(text, Math.floor(kept / 2));
}

/** `text` on one line of at most `chars`, for a summary or a table. */
export function preview(text: string, chars: number): string {
  const start = text.trimStart();
  const scanned = head(start, chars * 8);
  const line = scanned.replace(/\s{2,}|[^\S ]/g, " ").trimEnd();
  return line.length <= chars && scanned.length === start.length ? line : `${head(line, chars - 1)}…`;
}
