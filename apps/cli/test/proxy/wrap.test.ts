import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, readdirSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fakeWorld, tempFolder } from "@rb/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { RB_BIN } from "../run-rb.js";

/** Stands in for each client: it prints what it was given, and posts to the base URL that ASK finds there. */
const STAND_IN = `#!${process.execPath}
const args = process.argv.slice(2);
const file = args[args.indexOf("--settings") + 1];
const settings = file?.endsWith("settings.json") && JSON.parse(require("fs").readFileSync(file, "utf8"));
const given = { args, settings, env: process.env };
console.log(JSON.stringify(given));
if (process.env.ASK) {
  const base = new RegExp(process.env.ASK + "[^h]*(http://127.0.0.1[\\\\w:/]+)").exec(JSON.stringify(given))[1];
  const body = { model: "claude-sonnet-4-6", max_tokens: 9, messages: [{ role: "user", content: "Hi" }] };
  fetch(base + process.env.AT, { method: "POST", body: JSON.stringify(body) }).then((response) => response.text());
}
if (process.env.STAY) {
  process.on("SIGINT", () => process.exit(7));
  setInterval(() => {}, 1000);
  console.log("ready");
}
process.exitCode = Number(process.env.CODE ?? 0);
`;
const CLIENTS = ["claude", "codex", "opencode", "gemini", "other"];

/** A new home, whose PATH has the stand-ins and nothing else. */
function user(files: Record<string, string | object> = {}) {
  const texts = Object.entries(files).map(([path, each]) => [
    path,
    typeof each === "string" ? each : JSON.stringify(each),
  ]);
  const standIns = CLIENTS.map((name) => [`bin/${name}`, STAND_IN]);
  const home = tempFolder(Object.fromEntries([...standIns, ["project/a.txt", ""], ["tmp/a.txt", ""], ...texts]));
  for (const name of CLIENTS) chmodSync(join(home, "bin", name), 0o755);

  function start(args: readonly string[], env: Record<string, string> = {}) {
    const own = { HOME: home, PATH: join(home, "bin"), TMPDIR: join(home, "tmp"), ...env };
    const child = spawn(process.execPath, [RB_BIN, "wrap", ...args], { cwd: join(home, "project"), env: own });
    onTestFinished(() => void child.kill());
    return child;
  }
  async function wrap(args: readonly string[], env?: Record<string, string>) {
    const child = start(args, env);
    const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
    return { given: stdout && JSON.parse(stdout), stderr, code: child.exitCode };
  }
  return { home, start, wrap };
}

const API_KEY_CHOSEN = { ".gemini/settings.json": { security: { auth: { selectedType: "gemini-api-key" } } } };
const MESSAGES = { ASK: "ANTHROPIC_BASE_URL", AT: "/v1/messages" };

describe("the base URL that a user already has", () => {
  type Case = [args: string[], files: Record<string, string | object>, env: Record<string, string>];
  const cases: Record<string, (url: string, unused: string) => Case> = {
    "Claude Code's variable": (url) => [["claude"], {}, { ...MESSAGES, ANTHROPIC_BASE_URL: url }],
    "Claude Code's settings, saved on Windows, over its variable": (url, unused) => [
      ["claude"],
      { ".claude/settings.json": `\ufeff{\r\n"env": {"ANTHROPIC_BASE_URL": "${url}/"}}\r\n` },
      { ...MESSAGES, ANTHROPIC_BASE_URL: unused },
    ],
    "a project's settings, in print mode": (url, unused) => [
      ["claude", "-p"],
      { "project/.claude/settings.local.json": { env: { ANTHROPIC_BASE_URL: url } } },
      { ...MESSAGES, ANTHROPIC_BASE_URL: unused },
    ],
    "the local settings at a repository's root, from a subfolder": (url, unused) => [
      ["claude", "-p"],
      { ".git/HEAD": "", ".claude/settings.local.json": { env: { ANTHROPIC_BASE_URL: url } } },
      { ...MESSAGES, ANTHROPIC_BASE_URL: unused },
    ],
    "the main checkout's local settings, from a worktree": (url, unused) => [
      ["claude", "-p"],
      {
        "project/.git": "gitdir: ../main/.git/worktrees/project\n",
        "main/.claude/settings.local.json": { env: { ANTHROPIC_BASE_URL: url } },
      },
      { ...MESSAGES, ANTHROPIC_BASE_URL: unused },
    ],
    "Codex's option, when it is told to ignore its settings": (url, unused) => [
      ["codex", "exec", "--ignore-user-config", "-c", `openai_base_url=${url}/v1`],
      { ".codex/config.toml": `model_provider = "mine"\n[model_providers.mine]\nbase_url = "${unused}/v1"` },
      { ASK: "base_url=.{2}(?=http://127.0.0.1:\\d+/\\w{24}/)", AT: "/chat/completions" },
    ],
    "--upstream, over all": (url, unused) => [
      ["--upstream", `anthropic=${url}`, "claude"],
      {},
      { ...MESSAGES, ANTHROPIC_BASE_URL: unused },
    ],
    "a Codex profile's own provider": (url, unused) => [
      ["codex", "exec", "--profile=work"],
      {
        ".codex/config.toml": `openai_base_url = "${unused}"\n[model_providers.mine]\nbase_url = "${url}/v1" # ours`,
        ".codex/work.config.toml": 'model_provider = "mine"',
      },
      { ASK: "model_providers.mine.base_url", AT: "/chat/completions" },
    ],
    "an OpenCode project's, from a variable": (url, unused) => [
      ["opencode"],
      {
        ".config/opencode/opencode.json": { provider: { mine: { options: { baseURL: unused } } } },
        "project/opencode.jsonc": '{ /* ours */ "provider": {"mine": {"options": {"baseURL": "{env:GATEWAY}/v1"}}}, }',
      },
      { ASK: "baseURL", AT: "/chat/completions", GATEWAY: url },
    ],
    "any command's": (url) => [
      ["--", "other"],
      {},
      { ASK: "OPENAI_BASE_URL", AT: "/chat/completions", OPENAI_API_BASE: `${url}/v1` },
    ],
  };

  test.each(Object.entries(cases))("is chained to: %s", async (_, caseOf) => {
    const [{ fake }, { fake: unused }] = [await fakeWorld(() => "Hello."), await fakeWorld()];
    const [args, files, env] = caseOf(fake.url, unused.url);
    const { given, code } = await user(files).wrap(args, env);
    expect([code, fake.requests.length, unused.requests.length]).toEqual([0, 1, 0]);
    if (!args.includes("-c")) expect(JSON.stringify([given.args, given.settings])).not.toContain(fake.url);
  });
});

test("the user's own arguments and settings reach Claude Code, and no key shows in the arguments", async () => {
  const own = {
    model: "opus",
    env: { TOKEN: "hush", NO_PROXY: "corp" },
    permissions: { allow: ["Read"] },
    hooks: { Stop: [{}] },
  };
  const { given } = await user({ "project/mine.json": own }).wrap([
    "--finish-check",
    "claude",
    "--json",
    "--settings",
    "mine.json",
    "--version",
    "a b",
  ]);
  expect(given.args.slice(4)).toEqual(["--json", "--version", "a b"]);
  expect(given.settings).toMatchObject({
    model: "opus",
    env: { TOKEN: "hush", NO_PROXY: "corp,127.0.0.1" },
    permissions: { allow: ["Read", "mcp__rb__read_output"] },
    hooks: { Stop: [{}, { hooks: [{ type: "http" }] }] },
  });
  expect(given.args.join()).not.toMatch(new RegExp(`hush|${given.env.RB_PROXY_KEY}`));
});

test("shadow mode adds no tool", async () => {
  const { given } = await user().wrap(["--shadow", "codex", "--", "exec"]);
  expect(given.args.join(" ")).toMatch(/^-c openai_base_url=\S+ -c features\S+ exec$/);
});

test.each<[string, Record<string, string | object>, Record<string, string>, string]>([
  ["claude", { ".claude/settings.json": '{"env": {"KEY": "hush' }, {}, "Cannot read the settings"],
  ["claude", {}, { CLAUDE_CODE_USE_BEDROCK: "1" }, "CLAUDE_CODE_USE_BEDROCK"],
  [
    "claude",
    { "project/.claude/settings.json": { env: { ANTHROPIC_BASE_URL: "http://127.0.0.1:1" } } },
    {},
    "not yet trusted",
  ],
  ["gemini", {}, {}, "/auth"],
  ["gemini", { ...API_KEY_CHOSEN, "project/.env": "GOOGLE_GEMINI_BASE_URL=http://127.0.0.1:1" }, {}, "If you trust it"],
  ["opencode", {}, {}, "--upstream"],
  ["other", { "project/.env": "OPENAI_BASE_URL=http://127.0.0.1:1" }, {}, ".env has a base URL"],
  ["other", { ".env": "ANTHROPIC_BASE_URL=http://127.0.0.1:1" }, {}, ".env has a base URL"],
  ["other", { "project/.env.local": "OPENAI_BASE_URL=http://127.0.0.1:1" }, {}, ".env.local has a base URL"],
  ["other", {}, { AZURE_OPENAI_ENDPOINT: "http://127.0.0.1:1" }, "Azure"],
  ["other", {}, { OPENAI_BASE_URL: "hush" }, "http://"],
  ["claude", {}, { HTTPS_PROXY: "http://me:hush@[" }, "HTTPS_PROXY"],
  ["claude", {}, { TMPDIR: "/dev/null" }, "mkdtemp"],
  ["claude", { ".claude/settings.json": { env: { HTTPS_PROXY: "http://me:hush@127.0.0.1:1" } } }, {}, "Export it"],
  ["claude", {}, { CLAUDE_CODE_CLIENT_CERT: "mine.pem" }, "CLAUDE_CODE_CLIENT_CERT"],
  ["gemini", { ...API_KEY_CHOSEN, "project/.gemini/settings.json": { tools: { sandbox: "docker" } } }, {}, "sandbox"],
])("%s runs untouched, and its user is told why, when rb cannot serve it (%#)", async (client, files, env, why) => {
  const { given, stderr, code } = await user(files).wrap([client, "go"], env);
  expect([code, given.args, given.env.RB_PROXY_URL]).toEqual([0, ["go"], undefined]);
  expect(stderr).toContain(why);
  expect(stderr).toMatch(/^rb: (?!.*hush).* runs without rb\.\n$/);
});

test("a .env beside a script is not overruled", async () => {
  const { wrap } = user({ "project/app/.env": "OPENAI_BASE_URL=http://127.0.0.1:1" });
  const { given, stderr } = await wrap(["other", "app/agent.py"]);
  expect([given.env.OPENAI_BASE_URL, stderr]).toEqual([undefined, expect.stringContaining("app/.env has")]);
});

test("a repository is not trusted for lying in a trusted folder", async () => {
  const { home, wrap } = user({
    "project/.git/HEAD": "",
    "project/.claude/settings.json": { env: { ANTHROPIC_BASE_URL: "http://127.0.0.1:1" } },
  });
  async function saysWhenTrusting(folder: string) {
    const projects = { [realpathSync(folder)]: { hasTrustDialogAccepted: true } };
    writeFileSync(join(home, ".claude.json"), JSON.stringify({ projects }));
    return (await wrap(["claude"])).stderr;
  }
  expect(await saysWhenTrusting(home)).toContain("not yet trusted");
  expect(await saysWhenTrusting(join(home, "project"))).toMatch(/^rb: No model call/);
});

test("a cost limit that cannot be kept stops the start", async () => {
  const result = await user().wrap(["--max-cost", "1", "claude"], { CLAUDE_CODE_USE_VERTEX: "1" });
  expect(result).toEqual({ given: "", code: 1, stderr: expect.stringContaining("--max-cost cannot be kept") });
});

test("it ends with the client's code and a summary, and leaves nothing but the user's store", async () => {
  const { fake } = await fakeWorld(() => "Hello.");
  const { home, wrap } = user();
  const { stderr, code } = await wrap(["other"], { ...MESSAGES, ANTHROPIC_BASE_URL: fake.url, CODE: "3" });
  const db = join(home, ".local/share/rb/rb.db");

  expect(code).toBe(3);
  expect(stderr).toMatch(
    /^rb: 1 call cost \$0\.\d+ at list prices; rb (saved|added) .*\n.* shortened, .*\n +Open the run: rb runs show \S+ --db /,
  );
  expect([stderr.includes(db), existsSync(db)]).toEqual([true, true]);
  expect([readdirSync(join(home, "project")), readdirSync(join(home, "tmp"))]).toEqual([["a.txt"], ["a.txt"]]);
});

test("a store that cannot be opened does not stop the session", async () => {
  const { fake } = await fakeWorld(() => "Hello.");
  const { wrap } = user({ ".local/share/rb/rb.db": "Some other program's file." });
  const { stderr, code } = await wrap(["other"], { ...MESSAGES, ANTHROPIC_BASE_URL: fake.url });
  expect([code, fake.requests.length]).toEqual([0, 1]);
  expect(stderr).toMatch(/not an rb store.*memory only/);
});

test("a fault is kept off the terminal until the client has left", async () => {
  const { fake } = await fakeWorld();
  await fake.close();
  const { stderr } = await user().wrap(["other"], { ...MESSAGES, ANTHROPIC_BASE_URL: fake.url });
  expect(stderr).toMatch(/^rb: No model call .*\n +Problem: Cannot reach 127.0.0.1.*\n$/);
});

test("a client that is not installed is named", async () => {
  const { home, wrap } = user();
  const { stderr, code } = await wrap(["codex"], { PATH: join(home, "project") });
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^rb: codex is not installed.*@openai\/codex\n$/)]);
});

test.each([
  ["SIGINT", [7, null]],
  ["SIGTERM", [null, "SIGTERM"]],
] as const)("%s is the client's to answer", async (signal, exit) => {
  const child = user().start(["other"], { STAY: "1" });
  for await (const chunk of child.stdout.iterator({ destroyOnReturn: false }))
    if (String(chunk).endsWith("ready\n")) break;
  child.kill(signal);
  expect(await once(child, "exit")).toEqual(exit);
});
