import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

export const root = join(import.meta.dirname, "..");

const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

/**
 * Runs the workspace's own pnpm, with only Node and npm installed. It shows the output only on failure, so that
 * standard output stays free for the command that follows.
 * @param {string} label
 * @param {string[]} args
 */
export function pnpm(label, args) {
  process.stderr.write(`${label}...\n`);
  // During `npm install -g`, npm's own settings would turn this install into a global one too.
  const { npm_config_global, npm_config_prefix, ...env } = process.env;
  const { status, stdout, stderr, error } = spawnSync("npx", ["--yes", packageManager, ...args], {
    cwd: root,
    encoding: "utf8",
    env: { ...env, TURBO_TELEMETRY_DISABLED: "1" },
    maxBuffer: 2 ** 28,
    shell: process.platform === "win32",
  });
  if (status === 0) return stdout;
  process.stderr.write(`${error?.message ?? stdout + stderr}\n${label} failed.\n`);
  process.exit(1);
}

/** @param {string} [onlyPackage] Build only this package and what it needs. */
export function installAndBuild(onlyPackage) {
  pnpm("Installing", ["install", "--frozen-lockfile", "--config.confirmModulesPurge=false"]);
  pnpm("Building", ["exec", "turbo", "run", "build", ...(onlyPackage ? [`--filter=${onlyPackage}`] : [])]);
}
