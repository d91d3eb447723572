import { type Source, type ThinkOptions, think } from "@rb/reasonkit";
import { describe, expect, test } from "vitest";
import { type Reply, scripted } from "./scripted.js";

const CLAIM = "The bridge opened in 1932.";
const A = "Traffic first crossed the bridge in March 1932, after eight years of work.";
const B = "The city’s archive dates the opening ceremony to 1932.";
const C = "A stamp of 1932 marks the year in which the span was finished.";
const AGAINST = "Nobody could cross until 1935, when the road was laid.";

const sourceIn = (prompt: string) => /<source-\w+>\n(.*)\n<\/source/s.exec(prompt)?.[1] ?? "";
const honest = (prompt: string) =>
  JSON.stringify({ stance: sourceIn(prompt).includes("1935") ? "contradicts" : "supports", quote: sourceIn(prompt) });

async function check(sources: Source[], weigh: Reply | Reply[] = honest, options: ThinkOptions = {}) {
  const triangulate = { answer: "So it seems.", confidence: 0.9, verdict: "verified" };
  const model = scripted({ "proofguard.weigh": weigh, "proofguard.triangulate": triangulate });
  const result = await think(model.fn, CLAIM, { tools: ["proofguard"], sources, ...options });
  return { ...result, found: result.data.proofguard };
}

describe("ProofGuard", () => {
  test.each([
    [[A, B, C], "verified", 4],
    [[A, B], "partially_verified", 3],
    [[A, B, C, AGAINST], "contested", 5],
    [[AGAINST], "refuted", 2],
    [[], "insufficient_sources", 0],
  ])("counts the verdict itself: %#", async (sources, verdict, calls) => {
    const result = await check(sources);
    expect([result.found?.verdict, result.calls.length]).toEqual([verdict, calls]);
  });

  test.each([
    "The bridge opened to great joy in 1932.",
    "Traffic first crossed ... eight years of work.",
    "crossed the bridge in March 193",
    "1932",
    "",
    B,
  ])("rejects the quote %j, after one repair", async (quote) => {
    const { found, calls, notes } = await check([A], { stance: "supports", quote });
    expect(found).toMatchObject({ verdict: "insufficient_sources", evidence: [{ stance: "rejected" }] });
    expect(calls).toHaveLength(2);
    expect(notes.at(-1)).toContain("not a passage of the source");
  });

  test("accepts a quote that differs in case, spacing and quotation marks", async () => {
    const { found } = await check([B], { stance: "supports", quote: `"the city's archive\n dates the opening"` });
    expect(found?.supporting).toBe(1);
  });

  test.each<[string, Source]>([
    ["a copy", A.toUpperCase()],
    ["a reprint", `From our partners. ${A} Subscribe today for more stories.`],
    ["an excerpt", A.slice(0, 46)],
    ["the same address", { text: C, url: "http://www.a.example/page/#top" }],
    ["the same publisher", { text: C, publisher: "the post" }],
  ])("counts %s once", async (_, copy) => {
    const { found } = await check([{ text: A, url: "https://a.example/page", publisher: "The Post" }, B, copy]);
    expect(found).toMatchObject({ verdict: "partially_verified", supporting: 2, sources: [{}, {}, { same_as: 1 }] });
  });

  test("still hears a near copy that disagrees", async () => {
    expect((await check([`${A} ${B}`, `${A} ${B.replace("1932", "1935")}`])).found?.verdict).toBe("contested");
  });

  test("does not verify while a source is unread", async () => {
    const { found } = await check([A, B, C, AGAINST], [honest, honest, honest, "Hmm."]);
    expect(found).toMatchObject({
      verdict: "partially_verified",
      discrepancies: ["The stance of source 4 is unknown."],
    });
  });

  test("keeps its verdict when a second pass fails", async () => {
    const { found, success } = await check([A, B, C], honest, { tools: ["proofguard", "proofguard"], maxCalls: 5 });
    expect([success, found?.verdict, found?.claim]).toEqual([false, "verified", CLAIM]);
  });

  test("says that a source is empty, and refuses a tool that would judge sources unread", async () => {
    expect((await check([A, " "])).notes).toEqual(["Source 2 is empty."]);
    const protocols = "tools: { proofguard: { steps: [{ id: judge, action: triangulate, prompt: Judge. }] } }";
    await expect(check([A], honest, { protocols })).rejects.toThrow("in this order: gather_sources");
  });

  test("takes sources from a search, and says when it fails", async () => {
    const found = await check([A], honest, { search: async (query) => (query === CLAIM ? [B, { text: C }] : []) });
    expect(found.found?.verdict).toBe("verified");
    const failed = await check([A], honest, { search: () => Promise.reject(new Error("quota")) });
    expect(failed.error).toBe("proofguard.gather: search failed: quota");
  });

  test("refuses a source that it cannot use, before any call", async () => {
    await expect(check([{ path: "no-such-file.txt" }])).rejects.toThrow("Cannot use source no-such-file.txt");
    await expect(check(["x".repeat(500_001)])).rejects.toThrow("over 500000 bytes");
  });
});
