import { readFileSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { startServer } from "@rb/server";
import { YAML_ERROR } from "@rb/testing";
import { expect, it } from "vitest";
import { contentsOf } from "../../../packages/store/test/sample-contents.js";
import { apiOf, loopingStep } from "./api.js";
import { POSTGRES, runSql, testDatabase } from "./test-database.js";

it.for([1, 2])("opens a store of format %i whole, and carries on with it", async (version, { onTestFinished }) => {
  const name = `../../../packages/store/test/fixtures/version-${version}.${POSTGRES ? "postgres" : "sqlite"}`;
  const read = (ending: string) => gunzipSync(readFileSync(new URL(name + ending, import.meta.url)));
  const { key, contents } = JSON.parse(read(".json.gz").toString());
  const database = await testDatabase();
  onTestFinished(database.remove);
  if (POSTGRES) await runSql(database.db, read(".gz").toString());
  else writeFileSync(database.db, read(".gz"));

  await using store = await database.open();
  for (const run of contents.runs) delete run.stopped;
  expect(await contentsOf(store)).toMatchObject(contents);
  if (version >= 2) {
    expect(await store.records.read((await store.records.find(["a name"])) ?? "", 0)).toEqual(["a line"]);
    expect(await store.originals.get("handle")).toBe("an original");
  }

  await using server = await startServer({ store, port: 0 });
  const api = apiOf(server.url, key);
  expect(await api.get("/v1/monitor/health-summary")).toMatchObject({
    by_mode: [
      { mode: "live", runs: 3 },
      { mode: "shadow", cost_usd: 8 },
      { mode: "replay", cost_usd: 16 },
    ],
  });
  expect(await api.get("/v1/monitor/runs/routed")).toMatchObject({
    models: [
      { model: "large\0", cost_usd: 2 },
      { model: "small", cost_usd: 1 },
    ],
  });
  expect(await api.post("/v1/traces/retrieve", { context: YAML_ERROR, tier: "e1" })).toMatchObject({
    traces: [{ similarity: 1 }],
  });
  const byMeaning = { query: "clock", embedding: { embedder: "sample", vector: [0.6, 0.8, 0] } };
  expect(await api.post("/v1/findings/my-org/my-repo/search", byMeaning)).toMatchObject({
    results: [{ file_hash: "1f" }],
  });
  await api.post("/v1/monitor/runs/routed/steps", loopingStep(2));
  expect(await api.get("/v1/monitor/runs/routed")).toMatchObject({ step_count: 3, cost_usd: 3 });
});
