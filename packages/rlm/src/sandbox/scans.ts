import { similarity } from "@rb/text";
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import { eachChunk } from "../text/chunks.js";
import { collect } from "../text/collect.js";
import { eachJsonSpan } from "../text/json-spans.js";
import { countLines, eachLine, lineAt, sliceLines } from "../text/lines.js";
import { rankPassages } from "../text/rank-passages.js";
import { searchLines } from "../text/search-lines.js";
import { toRegExp } from "../text/to-regexp.js";

const MAX_COMPARED_CHARS = 10_000_000;

function assertComparable(text: string, other: string): void {
  if (text.length + other.length > MAX_COMPARED_CHARS) {
    throw new RangeError(`Only texts of up to ${MAX_COMPARED_CHARS} characters together can be compared.`);
  }
}

/**
 * Passes over text, for the tools and for the REPL's helpers. They run on the worker's own engine, which is many times
 * faster than the sandbox, under a deadline. The sandbox's memory cap does not cover them, so each bounds its result.
 */
export const scans = {
  slice: (text: string, start: number, end: number) => text.slice(start, end),
  length: (text: string) => text.length,
  lines: (text: string, first: number, last: number | null) => sliceLines(text, first, last ?? undefined),
  countLines,
  /** The line where `snippet` starts, or 0. */
  locate(text: string, snippet: string) {
    const offset = text.indexOf(snippet);
    return offset < 0 ? 0 : lineAt(text, offset);
  },
  search: (text: string, pattern: string, flags: string, contextLines: number, maxHits: number) =>
    searchLines(text, toRegExp(pattern, `${flags}g`), contextLines, maxHits),
  test: (text: string, pattern: string, flags: string) => toRegExp(pattern, flags).test(text),
  grep(text: string, pattern: string, flags: string, invert: boolean) {
    const regex = toRegExp(pattern, flags);
    return collect(eachLine(text), (line) => (regex.test(line.text) === invert ? undefined : line.text));
  },
  matches: (text: string, pattern: string, flags: string, group: number) =>
    collect(text.matchAll(toRegExp(pattern, `${flags}gm`)), (match) => match[group]),
  countMatches(text: string, pattern: string, flags: string) {
    let count = 0;
    for (const _ of text.matchAll(toRegExp(pattern, `${flags}gm`))) count++;
    return count;
  },
  chunk: (text: string, size: number, overlap: number) => collect(eachChunk(text, size, overlap), ({ text }) => text),
  jsonSpans: (text: string) => collect(eachJsonSpan(text), (span) => span),
  rank: rankPassages,
  similarity(text: string, other: string) {
    assertComparable(text, other);
    return similarity(text, other);
  },
  diff(text: string, other: string, context: number) {
    assertComparable(text, other);
    if (text === other) return "";
    return createTwoFilesPatch("a", "b", text, other, undefined, undefined, {
      context,
      headerOptions: FILE_HEADERS_ONLY,
    });
  },
  /** The items that match. Code in the sandbox cannot pass an array, so only recipes reach this. */
  keep(_text: string, items: readonly string[], pattern: string) {
    const regex = toRegExp(pattern, "m");
    return items.filter((item) => regex.test(item));
  },
};

export type ScanName = keyof typeof scans;
export type ScanArguments<Name extends ScanName> =
  Parameters<(typeof scans)[Name]> extends [string, ...infer Rest] ? Rest : never;
export type ScanResult<Name extends ScanName> = ReturnType<(typeof scans)[Name]>;
