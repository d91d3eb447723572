// Installs and builds the workspace, or one package and what it needs, with only Node and npm.
// Standard output stays free for the command that follows.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

const root = join(import.meta.dirname, "..");
const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const [onlyPackage] = process.argv.slice(2);

/**
 * @param {string} label
 * @param {string[]} args
 */
function pnpm(label, args) {
  process.stderr.write(`${label}...\n`);
  const { status, stdout, stderr, error } = spawnSync("npx", ["--yes", packageManager, ...args], {
    cwd: root,
    encoding: "utf8",
    env: { ...process.env, TURBO_TELEMETRY_DISABLED: "1" },
    maxBuffer: 2 ** 28,
    shell: process.platform === "win32",
  });
  if (status === 0) return;
  process.stderr.write(`${error?.message ?? stdout + stderr}\n${label} failed.\n`);
  process.exit(1);
}

pnpm("Installing", ["install", "--frozen-lockfile", "--config.confirmModulesPurge=false"]);
pnpm("Building", ["exec", "turbo", "run", "build", ...(onlyPackage ? [`--filter=${onlyPackage}`] : [])]);
