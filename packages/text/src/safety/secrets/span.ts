/** Where a secret is in a text. */
export type Span = [start: number, end: number];

/** As `matchAll`, which copies its pattern each time. That costs more than searching most texts does. */
export function matchesOf(text: string, pattern: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) matches.push(match);
  return matches;
}

/** The pattern's last group, with which it must end, or else all of it. */
export const spansOf = (text: string, pattern: RegExp, isSecret = (_: string) => true): Span[] =>
  matchesOf(text, pattern).flatMap((match): Span[] => {
    const [secret, end] = [match.at(-1) ?? "", match.index + match[0].length];
    return isSecret(secret) ? [[end - secret.length, end]] : [];
  });

/** The `parts` of each `whole`. */
export const spansWithin = (text: string, whole: RegExp, parts: RegExp, isSecret?: (part: string) => boolean): Span[] =>
  spansOf(text, whole).flatMap(([start, end]) =>
    spansOf(text.slice(start, end), parts, isSecret).map(([from, to]): Span => [start + from, start + to]),
  );
