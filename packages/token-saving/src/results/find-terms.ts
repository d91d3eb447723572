/** A term that stands in more places than this picks out nothing. */
const MAX_HITS = 30;
/** Terms times characters: a longer text is searched for fewer terms. */
const MAX_WORK = 60_000_000;
/** A longer text is searched for the terms as they were written, because lowering its case takes too long. */
const MAX_ANY_CASE_CHARS = 2_000_000;

/** "İ" is the one letter whose lower case is longer, which would shift every later offset. */
const lowerCase = (text: string): string => text.replaceAll("İ", "I").toLowerCase();

/** Where the `terms` stand in `text`. Those of the rarest term come first. */
export function findTerms(text: string, terms: readonly string[]): number[] {
  if (terms.length === 0) return [];
  const fold = text.length > MAX_ANY_CASE_CHARS ? String : lowerCase;
  const folded = fold(text);
  return [...new Set(terms.map((term) => fold(term)))]
    .slice(0, Math.ceil(MAX_WORK / text.length))
    .map((term) => findAll(folded, term))
    .sort((a, b) => a.length - b.length)
    .flat();
}

/** Where one term stands, exactly as it is written. Nowhere, if it is too common. */
export function findAll(text: string, term: string): number[] {
  const hits: number[] = [];
  for (let at = text.indexOf(term); at >= 0; at = text.indexOf(term, at + term.length))
    if (hits.push(at) > MAX_HITS) return [];
  return hits;
}
