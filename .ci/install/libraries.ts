// Each library's tarballs, in an empty project: it brings only what it needs, and its README example runs.
import assert from "node:assert/strict";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { startRb } from "../../apps/dashboard/e2e/rb-server.js";
import { startFakeProvider } from "../../packages/testing/src/fake/start-fake-provider.js";
import { root } from "../pnpm.mjs";
import { membersOf, samplesIn } from "../workspace.js";
import { closureOf, emptyProject, tarballOf } from "./project.js";

const FRAMEWORKS: Record<string, string> = {
  "@rb/langchain": "langchain",
  "@rb/openai-agents": "@openai/agents",
  "@rb/claude": "@anthropic-ai/sdk",
  "@rb/ai-sdk": "ai",
};
const NEVER_WITH_AN_ADAPTER = ["libsql", "pg", "kysely", "oxc-parser", "@anthropic-ai/claude-agent-sdk"];

await using fake = await startFakeProvider(() => "Done.");
await using rb = await startRb();
const env = {
  ...{ REASONBLOCKS_BASE_URL: rb.url, REASONBLOCKS_API_KEY: rb.key },
  ...{ ANTHROPIC_API_KEY: "dummy", ANTHROPIC_BASE_URL: fake.url },
  ...{ OPENAI_API_KEY: "dummy", OPENAI_BASE_URL: fake.openaiUrl, OPENAI_AGENTS_DISABLE_TRACING: "1" },
};
const only = process.argv.slice(2);

for (const { name, folder } of membersOf("packages").filter((member) => !member.private)) {
  if (only.length > 0 && !only.includes(name)) continue;
  using project = emptyProject();
  const has = (module: string) => existsSync(join(project.folder, "node_modules", module));
  const needed = closureOf(name);
  await project.install(needed.map(tarballOf));
  const installed = readdirSync(join(project.folder, "node_modules/@rb")).map((short) => `@rb/${short}`);
  assert.deepEqual(installed.sort(), needed.map((member) => member.name).sort());
  if (name in FRAMEWORKS) {
    const others = Object.values(FRAMEWORKS).filter((framework) => framework !== FRAMEWORKS[name]);
    assert.deepEqual([...others, ...NEVER_WITH_AN_ADAPTER].filter(has), [], `${name} brings more than it needs`);
  }

  const [example] = samplesIn(join(folder, "README.md"));
  assert(example, `${name} has no example in its README`);
  const imported = [...example.code.matchAll(/from "(?!node:|@rb\/)(@[^/"]+\/[^/"]+|[^/"]+)/g)].map(
    ([, module = ""]) => module,
  );
  // LangChain loads a provider's package by the prefix of a model id.
  imported.push(
    ...[...example.code.matchAll(/model: "(anthropic|openai):/g)].map(([, provider]) => `@langchain/${provider}`),
  );
  if (imported.length > 0) await project.install(imported);
  writeFileSync(join(project.folder, "example.ts"), example.code);
  const types = ["--types", "node", "--typeRoots", join(root, "node_modules/@types")];
  const strict = ["--strict", "--skipLibCheck", "--module", "nodenext", "--target", "es2023"];
  await project.run(join(root, "node_modules/.bin/tsc"), [...strict, ...types, "example.ts"]);
  assert.match(await project.run(process.execPath, ["example.js"], env), /\S/, `${name}'s example printed nothing`);
  assert.deepEqual(fake.refusals, []);
  console.log(`${name} installs as ${installed.length} @rb packages, and its example type-checks and runs`);
}
