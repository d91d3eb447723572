import { expect, it } from "vitest";
import { apiOf } from "../../../server/test/api.js";
import { runRb } from "../run-rb.js";
import { newDatabase, serve } from "./serve.js";

it("makes, lists and revokes keys for a running server, which then prints no key of its own", async () => {
  const { db } = await newDatabase();
  const rb = async (...args: string[]) => (await runRb(["keys", ...args, "--db", db])).stdout;
  const { key, id } = JSON.parse(await rb("create", "--org", "acme", "--project", "billing", "--test", "--json"));
  const server = await serve(db);
  expect(server.key).toBeUndefined();
  const api = apiOf(server.url, key);
  expect(await api.get("/v1/monitor/me")).toMatchObject({ kind: "test", org_id: "acme", project_id: "billing" });
  const listed = await rb("list");
  expect(listed).toMatch(new RegExp(`${id} +rb_test_.*acme`));
  expect(listed).not.toContain(key);
  await rb("revoke", id);
  expect((await api.send("GET", "/v1/monitor/me")).status).toBe(401);
});

it("prints the same report from the store and from the server, and keeps findings there with --url", async () => {
  const { db } = await newDatabase();
  const { url, key = "" } = await serve(db);
  const api = apiOf(url, key);
  for (const arm of ["on", "off"]) {
    await api.post("/v1/monitor/runs", { run_id: arm, metadata: { experiment_id: "q1/trial", arm } });
    await api.post(`/v1/monitor/runs/${arm}/finish`, { outcome: "success" });
  }
  const env = { REASONBLOCKS_BASE_URL: url, REASONBLOCKS_API_KEY: key };
  const local = await runRb(["report", "q1/trial", "--db", db], { env: { ...env, REASONBLOCKS_API_KEY: "unused" } });
  expect(local.stdout).toMatch(/^Not enough runs yet.*Success +100\.0% +100\.0%/s);
  expect(await runRb(["report", "q1/trial"], { env })).toEqual(local);
  expect(await runRb(["report", "q1"], { env })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Recent ones: q1/trial"),
  });

  await runRb(["memory", "add", "Prices are cents", "--codebase", "shop", "--url", url], {
    env: { REASONBLOCKS_API_KEY: key },
  });
  expect(await api.get("/v1/findings/shop")).toMatchObject({ count: 1 });
  expect(await runRb(["report", "q1", "--url", url])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("REASONBLOCKS_API_KEY"),
  });
});
