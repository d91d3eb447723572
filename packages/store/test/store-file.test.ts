import { copyFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { openStore, StoreError } from "@rb/store";
import { shellRun, tempPath, YAML_ERROR, YAML_RECOVERY } from "@rb/testing";
import Libsql from "libsql";
import { expect, it } from "vitest";

function sample(): string {
  const path = tempPath();
  writeFileSync(path, gunzipSync(readFileSync(join(import.meta.dirname, "fixtures/version-1.db.gz"))));
  return path;
}

function expectRefused(path: string, message: RegExp): void {
  const before = readFileSync(path);
  expect(() => openStore(path)).toThrow(StoreError);
  expect(() => openStore(path)).toThrow(message);
  expect(() => openStore(path)).toThrow(path);
  expect(readFileSync(path).equals(before)).toBe(true);
}

it("opens the version-1 sample, and finds what is in it", async () => {
  await using store = openStore(sample());
  const search = (query: string, more = {}) =>
    store.findings.search("my-org/my-repo", { query, topK: 1, scoreThreshold: 0.25, ...more });
  expect(await store.readRun("sample-run")).toMatchObject({ stepCount: 5, outcome: "completed" });
  expect(await store.patterns.retrieve({ context: YAML_ERROR, topK: 1 })).toMatchObject([{ similarity: 1 }]);
  expect(await search("parsing invoices")).toHaveLength(1);
  expect(await search("世界時")).toHaveLength(1);
  expect(await search("clock", { embedding: { embedder: "sample", vector: [0.6, 0.8, 0] } })).toHaveLength(1);
});

it("keeps records in the version-1 sample once it is migrated", async () => {
  const path = sample();
  const first = openStore(path);
  await first.records.append("key", 0, "line", ["name"]);
  await first.close();
  await using store = openStore(path);
  expect([await store.records.find(["name"]), await store.records.read("key", 0)]).toEqual(["key", ["line"]]);
});

it("brings the sample to the same schema as a new store", async () => {
  const schemaOf = async (path: string) => {
    await openStore(path).close();
    return new Libsql(path).prepare("select sql from sqlite_schema order by name").all();
  };
  expect(await schemaOf(sample())).toEqual(await schemaOf(tempPath()));
});

it("refuses a store from a newer rb, and leaves it untouched", () => {
  const path = sample();
  new Libsql(path).exec("pragma user_version = 99; pragma wal_checkpoint(truncate)");
  expectRefused(path, /format 99.*Upgrade rb/);
});

it.each(["x", "name,age\nAda,36\n", "\0".repeat(8192)])(
  "refuses a file that is no database, and leaves it untouched",
  (text) => {
    const path = tempPath();
    writeFileSync(path, text);
    expectRefused(path, /not an rb store/);
    expect(existsSync(`${path}-wal`)).toBe(false);
  },
);

it("refuses another program's database, and leaves it untouched", () => {
  const path = tempPath();
  new Libsql(path).exec("create table runs (id)");
  expectRefused(path, /not an rb store/);
});

it("names a damaged store, a folder and an address", () => {
  const path = sample();
  writeFileSync(path, readFileSync(path).subarray(0, 5000));
  expectRefused(path, /Cannot open the store/);
  expect(() => openStore(dirname(path))).toThrow(/is not a file/);
  expect(() => openStore("postgres://localhost/rb")).toThrow(/"path"/);
  expect(() => openStore(path, { distilModel: 1 } as never)).toThrow(/"distilModel"/);
});

it("takes an empty file, and a path with odd characters, as a new store", async () => {
  const path = tempPath("données ?#%20.db");
  writeFileSync(path, "");
  await openStore(path).close();
  await using store = openStore(path);
  expect(await store.findings.codebases()).toEqual([]);
});

it("makes its folder, and keeps it out of git", async () => {
  const path = tempPath(".rb/rb.db");
  await openStore(path).close();
  expect(readFileSync(join(dirname(path), ".gitignore"), "utf8")).toBe("*\n");
});

it("leaves everything in the one file on close, writes that were not awaited included, and no secret", async () => {
  const [path, copy] = [tempPath(), tempPath()];
  const secret = `sk-ant-${"Zq7".repeat(12)}`;
  const store = openStore(path);
  const leaky = YAML_RECOVERY.map(
    ([command, output]) => [`KEY=${secret} ${command}`, `using ${secret}\n${output}`] as const,
  );
  void store.telemetry.send(shellRun("run", leaky, secret));
  void store.findings.store("code", [{ content: `The key is ${secret}`, metadata: { secret } }]);
  await Promise.all([store.close(), store.close()]);
  await expect(store.findings.list("code")).rejects.toThrow(/is closed/);

  copyFileSync(path, copy);
  expect(readFileSync(copy, "latin1")).not.toMatch(/Zq7Zq7/i);
  await using copied = openStore(copy);
  expect(await copied.patterns.list()).toHaveLength(1);
  expect(await copied.findings.list("code")).toHaveLength(1);
});

it.each(["deleted", "pruned"])(
  "leaves none of a %s run's text on the disk, and shrinks, while it is still open",
  async (how) => {
    const path = tempPath();
    await using store = openStore(path);
    const onDisk = () => [path, `${path}-wal`].map((file) => readFileSync(file, "latin1")).join("");
    const text = "Okafor owes a great deal. ".repeat(2000);
    await store.telemetry.send(shellRun("run", Array(20).fill(["cat Okafor.txt", text]), "Bill Okafor"));
    await store.originals.put("run", new Map([["handle", text]]));
    await store.records.append("record", 0, JSON.stringify(text), ["name"], "run");
    await store.records.append("other", 0, "kept", [], "other");
    await store.distill();
    expect(onDisk().length).toBeGreaterThan(1e6);

    await (how === "deleted" ? store.runs.remove("run") : store.pruneRuns(Date.now() + 1));
    expect(onDisk().match(/.{0,40}Okafor.{0,40}/s)?.[0]).toBeUndefined();
    expect(onDisk().length).toBeLessThan(400_000);
    expect(await store.records.read("other", 0)).toEqual(["kept"]);
  },
);
