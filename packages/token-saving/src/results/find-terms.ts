/** A term that stands in more places than this picks out nothing. */
const MAX_HITS = 30;
/** Terms times characters: a longer text is searched for fewer terms. */
const MAX_WORK = 150_000_000;

/** Where the lower-case `terms` stand in `text`. Those of the rarest term come first. */
export function findTerms(text: string, terms: readonly string[]): number[] {
  if (terms.length === 0) return [];
  // This is the one letter whose lower case is longer, which would shift every later offset.
  const lower = text.replaceAll("İ", "I").toLowerCase();
  return terms
    .slice(0, Math.ceil(MAX_WORK / text.length))
    .map((term) => findAll(lower, term))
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
