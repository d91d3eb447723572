import { tempFolder } from "@rb/testing";
import { expect, it } from "vitest";
import { apiOf } from "../../../server/test/api.js";
import { runRb } from "../run-rb.js";
import { newDatabase, serve } from "./serve.js";

it("reports on one owner's experiment, from a store or a server, and says how to pick it", async () => {
  const { db } = await newDatabase();
  const { url, link } = await serve(db);
  const key = link.split("key=")[1] as string;
  const owners = [
    ["acme", undefined],
    ["acme", "shop"],
    ["acme", "shop"],
    ["globex", undefined],
  ];
  for (const [index, [org_id, project_id]] of owners.entries()) {
    const metadata = { experiment_id: "rollout", arm: "on", on_fraction: 0.25 };
    await apiOf(url, key).post("/v1/monitor/runs", { run_id: `run-${index}`, org_id, project_id, metadata });
  }
  for (const place of [
    ["--db", db],
    ["--url", url],
  ]) {
    const report = (...flags: string[]) =>
      runRb(["report", "rollout", "--json", ...place, ...flags], { env: { REASONBLOCKS_API_KEY: key } });
    expect(await report()).toMatchObject({ code: 2, stderr: expect.stringMatching(/acme \/ shop.*--org/) });
    expect(JSON.parse((await report("--org", "acme", "--no-project")).stdout).srm).toMatchObject({
      on_fraction: 0.25,
      observed: { on: 1 },
    });
    expect(JSON.parse((await report("--project", "shop")).stdout).arms.on.n_runs).toBe(2);
  }
}, 120_000);

it("adds a finding to the organisation that is named, and never to the key's in its place", async () => {
  const { db } = await newDatabase();
  const { url, link, key } = await serve(db);
  const admin = link.split("key=")[1] as string;
  const add = (REASONBLOCKS_API_KEY = "") =>
    runRb(["memory", "add", "A fact", "--url", url, "--org", "acme", "--codebase", "shop"], {
      cwd: tempFolder({}),
      env: { REASONBLOCKS_API_KEY },
    });
  expect(await add(key)).toMatchObject({ code: 2, stderr: expect.stringContaining("default, not acme") });
  await add(admin);
  expect(await apiOf(url, admin).get("/v1/findings?all=true")).toMatchObject({
    codebases: [{ org_id: "acme", count: 1 }],
  });

  const session = await apiOf(url, admin).post<{ key: string }>("/v1/sessions");
  expect((await runRb(["keys", "revoke", "link", "--db", db])).stdout).toContain("1 browser");
  expect((await apiOf(url, session.key).send("GET", "/v1/monitor/me")).status).toBe(401);
}, 120_000);
