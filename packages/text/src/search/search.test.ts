import { bm25, rankTexts, similarity, words } from "@rb/text";
import { normalizePath, relevance } from "@rb/text/internal";
import fc from "fast-check";
import { expect, it } from "vitest";

it.each([
  ["parseConfig", "parse_config"],
  ["HTTPServer", "http_server"],
  ["The tests are failing", "test failed"],
  ["Café", "cafe\u0301"],
  ["résumé", "resume"],
  ["ＡＰＩ", "api"],
  ["ОШИБКА", "ошибка"],
])("gives %s and %s the same words", (a, b) => {
  expect(words(a)).toEqual(words(b));
  expect(words(a)).not.toEqual([]);
});

it("splits an identifier and keeps it whole, and splits scripts that have no spaces", () => {
  expect(words("getUserId")).toEqual(["get", "user", "id", "getuserid"]);
  expect(words("修复redis连接")).toEqual(expect.arrayContaining(["修复", "redi", "连接"]));
});

it("ranks a rare word above a common one, and a short text above a long one", () => {
  const [rare = 0, common = 0, long = 0] = bm25("cache ledger", [
    "ledger",
    "cache",
    "cache with many other words",
    "cache",
  ]);
  expect(rare).toBeGreaterThan(common);
  expect(common).toBeGreaterThan(long);
});

it("passes the E1 gate for the same error, but not for one that differs in its name", () => {
  const missing = (name: string) => `ModuleNotFoundError: No module named '${name}'`;
  const [same, other] = rankTexts(`I installed pytz, so let me try again.\n${missing("lxml")}`, [
    missing("lxml"),
    missing("pytz"),
  ]);
  expect(same).toBe(1);
  expect(other).toBeLessThan(0.8);
  expect(rankTexts(missing("lightning_utilities"), [missing("lightning")])[0]).toBeLessThan(0.8);
  expect(rankTexts("KeyError: 'total'", ["KeyError: 'name'"])[0]).toBeLessThan(0.8);
});

it("does not pass a gate on scattered words, or on a text that says nothing", () => {
  expect(
    Math.max(...rankTexts("Open the socket.\nIt was closed.\nAsk a peer.\nError", ["socket closed by peer", "Error"])),
  ).toBeLessThan(0.7);
});

it("recalls a long text that holds the whole query, in a collection of any size", () => {
  const long = `${"padding ".repeat(900)} fetchLedger`;
  for (const size of [1, 100, 1e6]) {
    expect(relevance("fetchLedger", [long], { size, meanLength: 20, holding: () => 1 })[0]).toBeGreaterThan(0.25);
  }
});

const SOME_TEXTS = { size: 20, meanLength: 5, holding: () => 1 };

it("ranks a query's words in their order above the same words scattered", () => {
  const texts = ["the session cookie is signed, a nonce is not", "the cookie is signed, a session nonce is not"];
  const [inOrder = 0, scattered = 0] = relevance("session cookie lifetime", texts, SOME_TEXTS);
  expect(inOrder).toBeGreaterThan(scattered);
});

it("lets a distant meaning overrule part of a query, but not all of it", () => {
  const passes = (text: string, cosine?: number) =>
    (relevance("prefetch slice limit", [text], SOME_TEXTS, { cosines: [cosine] })[0] ?? 0) >= 0.25;
  const part = "slice the frame up to a limit";
  expect([passes(part), passes(part, 0.1), passes(part, 0.45)]).toEqual([true, false, true]);
  expect([passes("limit, slice and prefetch", 0.1), passes("no word in common", 0.6)]).toEqual([true, true]);
});

it("keeps every score from 0 to 1, and similarity symmetric", () => {
  const text = fc.oneof(fc.string({ unit: "binary" }), fc.lorem());
  const property = fc.property(text, text, (a, b) => {
    const scores = [
      similarity(a, b),
      ...rankTexts(a, [a, b]),
      ...relevance(a, [a, b], { size: 2, meanLength: 3, holding: () => 1 }),
    ];
    expect(scores.filter((score) => !(score >= 0 && score <= 1))).toEqual([]);
    expect(similarity(a, b)).toBe(similarity(b, a));
    expect(similarity(a, a)).toBe(1);
  });
  fc.assert(property, { seed: 1 });
});

it.each([".\\src\\a.ts", "./src//a.ts", "src/x/../a.ts "])("spells %s one way", (path) => {
  expect(normalizePath(path)).toBe("src/a.ts");
});
