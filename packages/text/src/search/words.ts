import { stemmer } from "stemmer";
import { STOP_WORDS } from "./stop-words.js";

/** Scripts that put no spaces between words, or join particles to them. */
const UNSPACED = String.raw`\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const TOKEN = new RegExp(
  String.raw`([[\p{L}\p{M}]&&[${UNSPACED}]]{1,4096})|[[\p{L}\p{N}_]--[${UNSPACED}]][[\p{L}\p{M}\p{N}_]--[${UNSPACED}]]{0,255}|\p{Emoji_Presentation}`,
  "gv",
);
const ASCII_TOKEN = /\w{1,256}/g;
const PART_BOUNDARY = /_+|(?<=[\p{Ll}\p{N}])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/u;
const MAX_WORD_CHARS = 64;
const MAX_REMEMBERED = 50_000;

/** Stemming is the slow part, and texts repeat their words. */
const remembered = new Map<string, readonly string[]>();

/**
 * The search terms of `text`, in order, with repeats: lower case, stemmed, without stop words. An identifier gives its
 * parts and itself (`parseConfig` and `parse_config` give the same). Unspaced scripts give pairs of characters.
 * Stores index these terms, so a change here needs a migration there.
 */
export function words(text: string): string[] {
  const terms: string[] = [];
  if (!/\P{ASCII}/u.test(text)) {
    for (const token of text.match(ASCII_TOKEN) ?? []) for (const term of termsOf(token)) terms.push(term);
    return terms;
  }
  for (const [token, unspaced] of text.normalize("NFKC").matchAll(TOKEN)) {
    for (const term of unspaced ? characterPairs(unspaced) : termsOf(token)) terms.push(term);
  }
  return terms;
}

function termsOf(token: string): readonly string[] {
  const known = remembered.get(token);
  if (known) return known;
  // A match is a slice, which would keep the whole text alive.
  const copy = [...token].join("");
  const parts = copy.split(PART_BOUNDARY).filter(Boolean).map(fold);
  const terms = [...parts.filter((part) => !STOP_WORDS.has(part)), ...(parts.length > 1 ? [parts.join("")] : [])].map(
    (word) => (/^[a-z]+$/.test(word) ? stemmer(word) : word).slice(0, MAX_WORD_CHARS).toWellFormed(),
  );
  if (remembered.size >= MAX_REMEMBERED) remembered.clear();
  remembered.set(copy, terms);
  return terms;
}

/** Lower case, without the accents that people leave out when they type Latin or Greek. */
const fold = (word: string): string =>
  word
    .toLowerCase()
    .normalize("NFD")
    .replace(/(?<=[\p{sc=Latin}\p{sc=Greek}])\p{M}+/gu, "")
    .normalize("NFC");

function characterPairs(run: string): string[] {
  const characters = [...run];
  return characters.flatMap((character, index) => {
    const next = characters[index + 1];
    const standsAlone = characters.length === 1 || /\p{sc=Han}/u.test(character);
    return [...(standsAlone ? [character] : []), ...(next ? [character + next] : [])];
  });
}
