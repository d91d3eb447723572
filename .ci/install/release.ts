// A release, rehearsed in a clone: one changeset, then the release script against a loopback Verdaccio.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { root } from "../pnpm.mjs";
import { emptyProject } from "./project.js";

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

using work = emptyProject();
const clone = join(work.folder, "rb");
await work.run("git", ["clone", "--quiet", root, clone]);
await work.run("git", ["-C", clone, "checkout", "--quiet", "-B", "main"]);
const inClone = (args: string[], env = {}) => work.run("sh", ["-c", 'cd rb && exec "$@"', "sh", ...args], env);

await inClone(["npm", "run", "setup"]);
// Changesets that wait for the next release would version other packages too.
await inClone(["git", "rm", "--quiet", "--ignore-unmatch", ".changeset/*.md"]);
writeFileSync(join(clone, ".changeset/rehearsal.md"), '---\n"@rb/ai-sdk": patch\n---\n\nA rehearsal.\n');
await inClone(["npx", "changeset", "version"]);
const versioned = await work.run("git", ["-C", clone, "diff", "--name-only"]);
assert.deepEqual(versioned.trim().split("\n"), ["packages/ai-sdk/package.json"]);

const address = `127.0.0.1:${await freePort()}`;
const config = {
  storage: "./storage",
  web: { enable: false },
  packages: { "@rb/*": { access: "$all", publish: "$all" } },
};
writeFileSync(join(work.folder, "verdaccio.yaml"), JSON.stringify(config));
const npmrc = `@rb:registry=http://${address}/\n//${address}/:_authToken=dummy\n`;
writeFileSync(join(clone, ".npmrc"), npmrc);
const registry = spawn("verdaccio", ["--config", "verdaccio.yaml", "--listen", address], {
  cwd: work.folder,
  stdio: "ignore",
});
try {
  for (let tries = 0; !(await fetch(`http://${address}/-/ping`).catch(() => undefined))?.ok; tries++) {
    assert(tries < 120, "Verdaccio did not start");
    await sleep(500);
  }
  await inClone(["npm", "run", "release", "--", "--no-git-checks", `--registry=http://${address}/`]);

  using user = emptyProject();
  writeFileSync(join(user.folder, ".npmrc"), npmrc);
  await user.install(["@rb/ai-sdk"]);
  const versionIn = (folder: string) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8")).version;
  assert.equal(versionIn(join(user.folder, "node_modules/@rb/ai-sdk")), versionIn(join(clone, "packages/ai-sdk")));
  await user.run(process.execPath, ["--input-type=module", "--eval", 'await import("@rb/ai-sdk")']);
  console.log("a changeset versions one package, and the release installs from a registry");
} finally {
  registry.kill();
}
