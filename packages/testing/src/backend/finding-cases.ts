import { expect, it } from "vitest";
import type { Tenant, Tenants } from "./backend-under-test.js";

const CODEBASE = "my-org/my-repo";
const RETRY = {
  content: "fetchWithRetry gives up after three attempts and hides the status code",
  filePath: "src/http.ts",
};
const DATES = { content: "Invoice dates are parsed in the server's time zone", filePath: "src/invoice.ts" };
const CACHE = { content: "The session cache is never emptied on logout", findingType: "bug", metadata: { pr: 7 } };

const ODD_TEXT = [
  [`He said "quoted" and 'single' things`, `"quoted" 'single`],
  ["SELECT * is slow on the ledger", "*"],
  ["Use NEAR(alpha beta) with care", "NEAR("],
  ["before\0afterwards", "afterwards\0"],
  ["数据库连接池在高负载下耗尽", "连接池"],
  ["キャッシュが壊れている", "キャッシュ"],
  ["Ошибка при разборе даты", "ошибка"],
  ["خطأ في قاعدة البيانات", "البيانات"],
  ["डेटाबेस कनेक्शन विफल", "कनेक्शन"],
  ["100% of rows; DROP TABLE findings; --", "drop table"],
] as const;

async function found({ findings }: Tenant, query: string, more: object = {}): Promise<string[]> {
  const results = await findings.search(CODEBASE, { query, topK: 5, scoreThreshold: 0.25, ...more });
  return results.map(({ content }) => content);
}

export function findingCases(tenants: () => Promise<Tenants>): void {
  it("gives back what was stored", async () => {
    const { own } = await tenants();
    const ids = await own.findings.store(CODEBASE, [{ ...RETRY, fileHash: "h1" }, CACHE]);
    expect(await own.findings.list(CODEBASE)).toEqual([
      { ...RETRY, id: ids[0], findingType: "note", metadata: {}, fileHash: "h1", createdAt: expect.any(Number) },
      { ...CACHE, id: ids[1], filePath: null, fileHash: null, createdAt: expect.any(Number) },
    ]);
  });

  it("finds by stems, parts of identifiers and paths, and nothing for an unrelated query", async () => {
    const { own } = await tenants();
    await own.findings.store(CODEBASE, [RETRY, DATES, CACHE]);
    expect(await found(own, "how many times are fetches retried?")).toContain(RETRY.content);
    expect(await found(own, "date parsing")).toEqual([DATES.content]);
    expect(await found(own, "http.ts")).toContain(RETRY.content);
    expect(await found(own, "which font does the landing page use on the server?")).toEqual([]);
  });

  it("puts the best first, within topK", async () => {
    const { own } = await tenants();
    await own.findings.store(CODEBASE, [CACHE, { content: "The price cache is warm" }, { content: "A cache" }]);
    const results = await own.findings.search(CODEBASE, { query: "session cache logout", topK: 2, scoreThreshold: 0 });
    expect(results).toMatchObject([CACHE, {}]);
    expect(results[0]?.score).toBeLessThanOrEqual(1);
    expect(results[0]?.score).toBeGreaterThan(results[1]?.score ?? 1);
  });

  it("takes odd text as text, and finds it", async () => {
    const { own } = await tenants();
    await own.findings.store(
      CODEBASE,
      ODD_TEXT.map(([content]) => ({ content })),
    );
    for (const [content, query] of ODD_TEXT) expect(await found(own, query), query).toEqual([content]);
  });

  it("stores a finding once, and takes its newest file hash", async () => {
    const { own } = await tenants();
    const batches = await Promise.all([1, 2, 3].map(() => own.findings.store(CODEBASE, [RETRY, RETRY])));
    const again = await own.findings.store(CODEBASE, [{ ...RETRY, filePath: ".\\src\\http.ts", fileHash: "h2" }]);
    expect(new Set([...batches.flat(), ...again]).size).toBe(1);
    expect(await own.findings.list(CODEBASE)).toMatchObject([{ fileHash: "h2" }]);
  });

  it("no longer recalls a finding that another replaced", async () => {
    const { own } = await tenants();
    const [supersedes] = await own.findings.store(CODEBASE, [DATES]);
    await own.findings.store(CODEBASE, [{ content: "Invoice dates are parsed as UTC", supersedes }]);
    expect(await found(own, "invoice dates")).toEqual(["Invoice dates are parsed as UTC"]);
  });

  it("removes by id, by path and all at once, and says how many", async () => {
    const { own } = await tenants();
    const [retry = ""] = await own.findings.store(CODEBASE, [RETRY, DATES, CACHE]);
    await own.findings.store("another", [DATES]);
    expect(await own.findings.remove(CODEBASE, [retry, "unknown"])).toBe(1);
    expect(await own.findings.invalidate(CODEBASE, ["./src\\invoice.ts", "voice.ts"])).toBe(1);
    expect(await found(own, "invoice dates")).toEqual([]);
    expect(await own.findings.clear(CODEBASE)).toBe(1);
    expect(await own.findings.clear(CODEBASE)).toBe(0);
    expect(await own.findings.list("another")).toHaveLength(1);
  });

  it("refuses a batch with a finding past a limit, and stores none of it", async () => {
    const { own } = await tenants();
    await expect(own.findings.store(CODEBASE, [RETRY, { content: "x".repeat(8001) }])).rejects.toThrow(/content/);
    expect(await own.findings.list(CODEBASE)).toEqual([]);
  });

  it("masks secrets", async () => {
    const { own } = await tenants();
    await own.findings.store(CODEBASE, [{ content: "CI logs in with DB_PASSWORD=hunter22" }]);
    expect(await found(own, "CI logs")).toEqual(["CI logs in with DB_PASSWORD=[REDACTED]"]);
  });

  it("finds by meaning, but only among one embedder's vectors", async () => {
    const { own } = await tenants();
    await own.findings.store(CODEBASE, [
      { ...RETRY, embedding: { embedder: "a", vector: [1, 0, 0] } },
      { ...DATES, embedding: { embedder: "a", vector: [0, 1, 0] } },
      { ...CACHE, embedding: { embedder: "b", vector: [1, 0, 0] } },
    ]);
    const near = (embedder: string, vector: number[]) => ({ embedding: { embedder, vector } });
    expect(await found(own, "flaky network", near("a", [1, 0.1, 0]))).toEqual([RETRY.content]);
    expect(await found(own, "flaky network", near("a", [1, 0]))).toEqual([]);
    expect(await found(own, "session cache", near("a", [0, 0, 1]))).toEqual([CACHE.content]);
  });

  it("shows another tenant nothing, and lets it change nothing", async () => {
    const { own, other } = await tenants();
    const [id = ""] = await own.findings.store(CODEBASE, [DATES]);
    const query = { query: "invoice dates bug", topK: 5, scoreThreshold: 0 };
    const before = await own.findings.search(CODEBASE, query);
    expect(await found(other, "invoice dates")).toEqual([]);
    await other.findings.store(CODEBASE, [{ content: "An invoice bug", supersedes: id }]);
    expect(await own.findings.search(CODEBASE, query)).toEqual(before);
    expect(await other.findings.remove(CODEBASE, [id])).toBe(0);
    expect(await other.findings.invalidate(CODEBASE, [DATES.filePath])).toBe(0);
    expect(await other.findings.clear(CODEBASE)).toBe(1);
    expect(await own.findings.list(CODEBASE)).toHaveLength(1);
  });
}
