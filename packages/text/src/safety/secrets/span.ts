/** Where a secret is in a text. */
export type Span = [start: number, end: number];

/** The pattern's last group, with which it must end, or else all of it. */
export const spansOf = (text: string, pattern: RegExp, isSecret = (_: string) => true): Span[] =>
  [...text.matchAll(pattern)].flatMap((match): Span[] => {
    const [secret, end] = [match.at(-1) ?? "", match.index + match[0].length];
    return secret !== "" && isSecret(secret) ? [[end - secret.length, end]] : [];
  });
