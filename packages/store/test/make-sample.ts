// npx tsx packages/store/test/make-sample.ts VERSION [BUILT_STORE_ENTRY]
// Writes a sample that every later rb must open, and what its own rb read from it. Under .ci/with-postgres.sh, with pg_dump
// on the PATH, it is of PostgreSQL. A released version's sample is never written again.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { forServer } from "@rb/store/internal";
import { sampleStep, shellRun, YAML_RECOVERY } from "@rb/testing";
import type { RunInfo, StepReport, TelemetryEvent } from "@rb/types";
import { contentsOf, SAMPLE_OWNER } from "./sample-contents.js";

const [version, entry = "@rb/store"] = process.argv.slice(2);
const { openStore, connectStore } = (await import(entry)) as typeof import("@rb/store");
const postgres = process.env.RB_TEST_POSTGRES;
const folder = mkdtempSync(join(tmpdir(), "rb-sample-"));
const store = postgres ? await connectStore(postgres) : openStore(join(folder, "sample.db"));
const view = forServer(store).scoped(SAMPLE_OWNER);

const priced = (modelId: string, total: number) => ({
  modelId,
  usage: { fresh: 100, cacheRead: 0, cacheWrite: 0, output: 10 },
  cost: { total, fresh: total, cacheRead: 0, cacheWrite: 0, output: 0 },
  savedUsd: 0.25,
});
const run = (runId: string, info: Omit<RunInfo, "runId">, ...steps: Partial<StepReport>[]): TelemetryEvent[] => [
  { kind: "start", runId, run: { runId, ...info } },
  ...steps.map((step, index): TelemetryEvent => ({ kind: "step", runId, step: sampleStep(index, step) })),
];

await view.telemetry.send([
  ...shellRun("taught", YAML_RECOVERY),
  ...run(
    "routed",
    { task: "Über \0 \uffff 日付", metadata: { experiment_id: "rollout", arm: "on" } },
    priced("small", 1),
    priced("large\0", 2),
  ),
  { kind: "finish", runId: "routed", outcome: "success", implied: false },
  ...run(
    "control",
    { metadata: { experiment_id: "rollout", arm: "off" } },
    { ...priced("large", 4), savedUsd: 0, applied: false },
  ),
  ...run("watched", {}, { ...priced("large", 8), applied: false }),
  ...run("replayed", { metadata: { replayed: true } }, priced("large", 16)),
]);
await store.distill();
const embedding = { embedder: "sample", vector: [0.6, 0.8, 0] };
await view.findings.store("my-org/my-repo", [
  { content: "Dates are UTC", filePath: "a.ts", fileHash: "1f", embedding },
]);
await view.profiles.create("strict", { semantic_loop: 0.9 });
const { key } = await store.keys.create({ ...SAMPLE_OWNER, name: "ci" });
if (Number(version) >= 2) {
  await store.records.append("record", 0, "a line", ["a name"], "routed");
  await store.originals.put("routed", new Map([["handle", "an original"]]));
}
const contents = await contentsOf(store);
await store.close();

const dump = (url: string) =>
  // Lines that begin with a backslash are for psql alone.
  execFileSync("pg_dump", ["--inserts", "--no-owner", url], { encoding: "utf8" }).replace(/^(?:\\|--).*\n/gm, "");
const name = join(import.meta.dirname, `fixtures/version-${version}.${postgres ? "postgres" : "sqlite"}`);
writeFileSync(`${name}.gz`, gzipSync(postgres ? dump(postgres) : readFileSync(join(folder, "sample.db"))));
writeFileSync(`${name}.json.gz`, gzipSync(JSON.stringify({ key, contents })));
rmSync(folder, { recursive: true });
