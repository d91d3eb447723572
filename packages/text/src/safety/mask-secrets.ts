import { issuedTokens } from "./secrets/issued-tokens.js";
import { namedValues } from "./secrets/named-values.js";
import { placedSecrets } from "./secrets/placed-secrets.js";
import { matchesOf, type Span } from "./secrets/span.js";

const MASK = "[REDACTED]";
/** A terminal's colours, raw or as JSON escapes them. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: that is what they are
const COLOUR = /(?:\x1b|\\u001[bB])\[[\d;]{0,40}[mK]/g;

/** From the start, none touching another. */
function secretsIn(text: string): Span[] {
  const spans: Span[] = [];
  for (const [start, end] of [...issuedTokens(text), ...placedSecrets(text), ...namedValues(text)].sort(
    ([a], [b]) => a - b,
  )) {
    const last = spans.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else spans.push([start, end]);
  }
  return spans;
}

/** Colours may split a name from its value, so secrets are sought without them, and then found again among them. */
function amongColours(spans: readonly Span[], colours: readonly RegExpExecArray[]): Span[] {
  let [next, shift] = [0, 0];
  const place = (index: number): number => {
    for (let colour = colours[next]; colour && colour.index <= index + shift; colour = colours[++next])
      shift += colour[0].length;
    return index + shift;
  };
  return spans.map(([start, end]) => [place(start), place(end - 1) + 1]);
}

/** Replaces keys, tokens and passwords with `[REDACTED]`. It knows common shapes, and cannot know every secret. */
export function maskSecrets(text: string): string {
  const colours = matchesOf(text, COLOUR);
  const spans = colours.length > 0 ? amongColours(secretsIn(text.replace(COLOUR, "")), colours) : secretsIn(text);
  return (
    spans.map(([start], index) => text.slice(spans[index - 1]?.[1] ?? 0, start) + MASK).join("") +
    text.slice(spans.at(-1)?.[1] ?? 0)
  );
}
