const FILLER = new Set(
  `a an the is are was were be been being am do does did has have had will would shall should can could may might of to
  in on at by for with from as into about over that this these those it its they them their there here which who whom
  and so then also just very really quite rather actually basically simply however therefore thus we you i our your`.split(
    /\s+/,
  ),
);
const NEGATION = /^(?:no|not|never|none|nor|cannot|without|unless|except|\w+n['’]t)$/;
const EXACT = /[\d_/\\=`(){}[\]<>@#$]|\w\.\w|[a-z][A-Z]/;

/** Whether dropping the word would change a fact: a number, a name from code, a path or a negation. */
const carriesFact = (word: string): boolean => EXACT.test(word) || NEGATION.test(bare(word));

const bare = (word: string): string => word.toLowerCase().replace(/^\p{P}{1,3}|\p{P}{1,3}$/gu, "");

/** The local heuristic: keeps facts, then the longest words that are not filler or repeats, up to `keepRatio`. */
export function classifyWords(words: readonly string[], { keepRatio }: { keepRatio: number }): boolean[] {
  const flags = words.map(carriesFact);
  const seen = new Set<string>();
  const ranked = words.flatMap((word, index) => {
    if (flags[index]) return [];
    const key = bare(word);
    const worth = FILLER.has(key) ? 0 : seen.has(key) ? 1 : key.length + (/^\p{Lu}/u.test(word) ? 3 : 0);
    seen.add(key);
    return [{ index, worth }];
  });
  const room = Math.ceil(words.length * keepRatio) - (words.length - ranked.length);
  for (const { index } of ranked.sort((a, b) => b.worth - a.worth).slice(0, Math.max(0, room))) flags[index] = true;
  return flags;
}
