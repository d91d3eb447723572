/** Models often write Python's leading `(?i)`, which JavaScript lacks. */
const LEADING_FLAGS = /^\(\?([ims]+)\)/;

export function toRegExp(pattern: string, flags: string): RegExp {
  const leading = LEADING_FLAGS.exec(pattern);
  return new RegExp(pattern.slice(leading?.[0].length), [...new Set(flags + (leading?.[1] ?? ""))].join(""));
}
