import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { settingsFromEnv, startServer } from "@rb/server";
import { afterAll, describe, expect, it } from "vitest";
import { apiOf } from "./api.js";
import { testServer } from "./test-server.js";

const folder = mkdtempSync(join(tmpdir(), "rb-dashboard-"));
const dashboardDir = join(folder, "dist");
mkdirSync(join(dashboardDir, "assets"), { recursive: true });
writeFileSync(join(dashboardDir, "index.html"), "<p>page</p>");
writeFileSync(join(dashboardDir, "assets/main-1.js"), "export {};");
writeFileSync(join(folder, "private.txt"), "private");
afterAll(() => rmSync(folder, { recursive: true }));

const ORIGIN = "https://app.example.com";
const { url, link, store, tenant } = await testServer({
  maxBodyBytes: 100_000,
  corsOrigins: [ORIGIN],
  dashboardDir,
  signInLink: true,
});
const api = await tenant();

describe("bad requests", () => {
  it.each([
    ["broken JSON", "{", 400, /not JSON/],
    ["deep nesting", `{"run_id":"r","metadata":{"a":${"[".repeat(20_000)}${"]".repeat(20_000)}}}`, 400, /nested/],
    ["a large body", { run_id: "r", padding: "x".repeat(100_000) }, 413, /100000 bytes/],
    ["a bad id", { run_id: "a b" }, 422, /"body","run_id"/],
    ["a long text", { run_id: "r", task: "x".repeat(64_001) }, 422, /"body","task"/],
    ["a list", [], 422, /expected object/],
  ])("refuses %s, and names the cause", async (_, body, status, cause) => {
    const answer = await api.send("POST", "/v1/monitor/runs", body);
    expect(answer.status).toBe(status);
    expect(JSON.stringify(answer.body)).toMatch(cause);
    expect(await api.get("/v1/monitor/runs")).toEqual([]);
  });

  it("refuses a large body that declares no length", async () => {
    const body = new Blob([JSON.stringify({ text: "x".repeat(200_000) })]).stream();
    const response = await fetch(`${url}/v1/score`, {
      method: "POST",
      body,
      duplex: "half",
      headers: { authorization: `Bearer ${api.key}` },
    });
    expect(response.status).toBe(413);
  });

  it("takes a byte-order mark, and ignores unknown fields", async () => {
    expect(await api.post("/v1/score", '\ufeff{"text":"","extra":1}\r\n')).toEqual({ difficulty: 0.5 });
  });

  it("tells a wrong method from a wrong path", async () => {
    expect((await api.send("GET", "/v1/score")).headers.get("allow")).toBe("POST");
    expect(await api.send("GET", "/v1/billing")).toMatchObject({ status: 404, body: { detail: expect.any(String) } });
  });
});

it("limits each key by itself, and says when to come back", async () => {
  const server = await startServer({ store, port: 0, ratePerSecond: 0.01, rateBurst: 2 });
  const me = (key: string) => apiOf(server.url, key).send("GET", "/v1/monitor/me");
  const answers = [await me(api.key), await me(api.key), await me(api.key), await me((await tenant()).key)];
  await server.close();
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 429, 200]);
  expect(Number(answers[2]?.headers.get("retry-after"))).toBeGreaterThan(30);
});

it("lets only the listed origins read it, errors included", async () => {
  const allowed = async (origin: string, method: string) =>
    (await fetch(`${url}/monitor/me`, { method, headers: { origin } })).headers.get("access-control-allow-origin");
  expect([
    await allowed(ORIGIN, "OPTIONS"),
    await allowed(ORIGIN, "GET"),
    await allowed("https://other.example.com", "GET"),
  ]).toEqual([ORIGIN, ORIGIN, null]);
});

describe("pages", () => {
  it.each(["/", "/app", "/app/runs/team%2Frun.1", "/app/..%2Fprivate.txt"])(
    "gives the dashboard at %s, under a strict policy",
    async (path) => {
      const response = await fetch(url + path);
      expect(await response.text()).toBe("<p>page</p>");
      expect(response.headers.get("content-security-policy")).toMatch(/^default-src 'none'; script-src 'self';/);
    },
  );

  it("gives assets for keeping, and no page in place of a missing one", async () => {
    expect((await fetch(`${url}/app/assets/main-1.js`)).headers.get("cache-control")).toContain("immutable");
    expect((await fetch(`${url}/app/assets/main-0.js`)).status).toBe(404);
  });

  it("describes the API on a page that needs no other host", async () => {
    const page = await (await fetch(`${url}/docs`)).text();
    expect(page).toContain("/v1/monitor/runs/{id}/steps");
    expect(page).not.toMatch(/<script|(?:src|href)="(?!\/\w)/);
  });

  it("signs the local user in with a link that only this server knows", async () => {
    const key = new URLSearchParams(new URL(link ?? "").hash.slice(1)).get("key") ?? "";
    await store.telemetry.send([{ kind: "start", runId: "local", run: { runId: "local" } }]);
    expect(await apiOf(url, key).get("/v1/monitor/runs")).toMatchObject([{ run_id: "local", org_id: "default" }]);
    const next = await startServer({ store, port: 0, signInLink: true });
    const answer = await apiOf(next.url, key).send("GET", "/v1/monitor/runs");
    await next.close();
    expect(answer).toMatchObject({ status: 401, body: { detail: expect.stringContaining("expired") } });
  });
});

describe("settings", () => {
  it("reads lists, quotes and line ends as an env file has them", () => {
    const env = { REASONBLOCKS_KEYS: '"one, two"\r', RATE_LIMIT_BURST: " 5 ", MAX_BODY_BYTES: "" };
    expect(settingsFromEnv(env)).toEqual({ adminKeys: ["one", "two"], rateBurst: 5 });
  });

  it.each([
    ["MAX_BODY_BYTES", "5MB"],
    ["RATE_LIMIT_PER_SEC", "0"],
    ["CORS_ALLOWED_ORIGINS", "example.com"],
  ])("names a bad %s", (name, value) => {
    expect(() => settingsFromEnv({ [name]: value })).toThrow(name);
  });

  it("says when the port is taken", async () => {
    await expect(startServer({ store, port: Number(new URL(url).port) })).rejects.toThrow(/another program/);
  });
});
