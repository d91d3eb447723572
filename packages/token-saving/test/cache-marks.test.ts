import { planCacheMarks } from "@rb/token-saving";
import type { CacheMark, TranscriptMessage } from "@rb/types";
import fc from "fast-check";
import { expect, it } from "vitest";

/** A system prompt, a task, and one turn for each number of parallel calls. */
const history = (...turns: number[]): TranscriptMessage[] => [
  { role: "system", text: "Be brief." },
  { role: "user", text: "Fix it." },
  ...turns.flatMap((calls): TranscriptMessage[] => {
    const toolCalls = Array.from({ length: calls }, (_, n) => ({ id: `${n}`, name: "ls", input: {} }));
    return [
      { role: "assistant", text: "", toolCalls },
      ...toolCalls.map(({ id }) => ({ role: "tool" as const, callId: id, text: "ok" })),
    ];
  }),
];
const marked = (messages: TranscriptMessage[], cacheMarks: CacheMark[] = [], firstEdit?: number): number[] =>
  planCacheMarks({ messages, cacheMarks }, { firstEdit }).map(({ at }) => at);

it("marks the system prompt and the newest message, if the provider takes marks", () => {
  expect(marked(history(1, 1))).toEqual([0, 5]);
  expect(planCacheMarks({ messages: history(1) })).toEqual([]);
});

it("marks neither a prefill nor empty text", () => {
  expect(
    marked([
      { role: "system", text: "" },
      { role: "user", text: "Hi" },
      { role: "assistant", text: "{", toolCalls: [] },
    ]),
  ).toEqual([1]);
});

it("marks the end of the previous request when parallel results put it beyond the look-back", () => {
  expect(marked(history(1, 12))).toEqual([0, 3, 16]);
  expect(
    marked(history(1, 12), [
      { at: "tools", ttl: "5m" },
      { at: 1, ttl: "5m" },
    ]),
  ).toEqual([3, 16]);
});

it("marks the last request that precedes a rewrite", () => {
  expect(marked(history(...Array(12).fill(1)), [], 7)).toEqual([0, 5, 25]);
});

it("keeps to four marks with the caller's, longer lifetimes first", () => {
  const places = fc.subarray<CacheMark["at"]>(["tools", 0, 1, 3, "request"], { maxLength: 4 });
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 20 }), { minLength: 1 }), places, fc.nat(4), (turns, at, hourly) => {
      const own = at.map((at, index): CacheMark => ({ at, ttl: index < hourly ? "1h" : "5m" }));
      const order = ({ at }: CacheMark): number => (at === "tools" ? -1 : at === "request" ? 1e6 : at);
      const wire = [...own, ...planCacheMarks({ messages: history(...turns), cacheMarks: own })].sort(
        (a, b) => order(a) - order(b),
      );
      expect(wire.length).toBeLessThanOrEqual(4);
      expect(new Set(wire.map(order)).size).toBe(wire.length);
      expect(wire.map(({ ttl }) => ttl).join()).not.toContain("5m,1h");
    }),
    { seed: 3 },
  );
});
