import type { LoadedSource } from "./load-sources.js";
import { plainText } from "./plain-text.js";

export interface GroupedSource extends LoadedSource {
  /** From 1. */
  id: number;
  /** The id of the first source that this one is not independent of, or its own. */
  group: number;
  /** An earlier source has the same text, so this one need not be read. */
  repeat: boolean;
}

const SHINGLE_WORDS = 4;
/** The share of the shorter text that the longer must hold for the two to be one source. */
const COPIED_SHARE = 0.7;

/** Puts copies, excerpts and pages of one address or publisher in one group, which has one vote. */
export function groupSources(sources: readonly LoadedSource[]): GroupedSource[] {
  const seen: { source: GroupedSource; plain: string; shingles: Set<string> }[] = [];
  for (const [index, loaded] of sources.entries()) {
    const plain = plainText(loaded.text);
    const shingles = shinglesOf(plain);
    const related = seen.filter((it) => sameOrigin(it.source, loaded) || overlap(it.shingles, shingles));
    const groups = new Set(related.map(({ source }) => source.group));
    const group = Math.min(index + 1, ...groups);
    for (const { source } of seen) if (groups.has(source.group)) source.group = group;
    const repeat = related.some((it) => it.plain === plain);
    seen.push({ source: { ...loaded, id: index + 1, group, repeat }, plain, shingles });
  }
  return seen.map(({ source }) => source);
}

function sameOrigin(a: LoadedSource, b: LoadedSource): boolean {
  const page = (url = "") => url.replace(/^https?:\/\/(?:www\.)?|\/?(?:#.*|[?&]utm_.*)?$/g, "");
  const same = (x = "", y = "") => x !== "" && plainText(x) === plainText(y);
  return same(page(a.url), page(b.url)) || same(a.publisher, b.publisher);
}

function shinglesOf(plain: string): Set<string> {
  const words = plain.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const length = Math.max(1, words.length - SHINGLE_WORDS + 1);
  return new Set(Array.from({ length }, (_, start) => words.slice(start, start + SHINGLE_WORDS).join(" ")));
}

function overlap(a: Set<string>, b: Set<string>): boolean {
  if (a.size > b.size) return overlap(b, a);
  let shared = 0;
  for (const shingle of a) if (b.has(shingle)) shared++;
  return shared >= a.size * COPIED_SHARE;
}
