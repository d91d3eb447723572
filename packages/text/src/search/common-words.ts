import { words } from "./words.js";

/** Words that turn up in most talk about software, whatever its subject. Two texts that share them share little. */
export const COMMON_WORDS: ReadonlySet<string> = new Set(
  words(`0 1 2 3 4 5 actual add allow already always another appear apply argument back base become behavior behaviour
  bug call cannot case cause change check class code come command complete contain correct correctly create current data
  default define didn different directory doesn don error even example exception exist expect fail failure false file
  find first fix follow found full function get give go good handle happen help however implement include incorrect
  instead issue keep know last like line list look make many mean method module much name need new next no none not number
  object ok option output part pass path please possible problem properly provide py python raise read remove report
  result return right run say script see seem self set show since specific start still support sure take test thank thing
  think time true try two type update use used using value want way well without work write wrong yes`),
);

/** The words of `text` that say what it is about. */
export const tellingWords = (text: string): Set<string> =>
  new Set(words(text).filter((word) => !COMMON_WORDS.has(word)));
