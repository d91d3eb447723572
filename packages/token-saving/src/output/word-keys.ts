// The history indexes every word of a run. Numbers do that several times faster than strings, and two words that share
// a key (one pair in a billion) can only sway which lines stay.

const SEED = 0x811c9dc5;
const MAX_WORD_CHARS = 80;

const mix = (hash: number, code: number): number => Math.imul(hash ^ code, 0x01000193);
const isLetter = (code: number): boolean => ((code | 32) >= 97 && (code | 32) <= 122) || code === 95;
const isDigit = (code: number): boolean => code >= 48 && code <= 57;

export function keyOf(word: string): number {
  let hash = SEED | 0;
  for (let at = 0; at < word.length; at++) hash = mix(hash, word.charCodeAt(at));
  return hash >>> 2;
}

/** The keys of the words of `minChars` or more that could be identifiers, with repeats. */
export function wordKeys(text: string, minChars: number): number[] {
  const keys: number[] = [];
  let hash = SEED | 0;
  let length = 0;
  for (let at = 0; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : 0;
    const isInWord = isLetter(code) || (length > 0 && isDigit(code));
    if (isInWord) {
      hash = mix(hash, code);
      length++;
    }
    if (isInWord && length < MAX_WORD_CHARS) continue;
    if (length >= minChars) keys.push(hash >>> 2);
    hash = SEED | 0;
    length = 0;
  }
  return keys;
}
