import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const root = join(import.meta.dirname, "..");

const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

/** @param {string} step */
export function announce(step) {
  process.stderr.write(`${step}...\n`);
  if (process.env.npm_lifecycle_event !== "prepare" || process.stderr.isTTY) return;
  try {
    // npm hides what an install script prints. The line is cleared first, as npm's spinner is on it.
    writeFileSync("/dev/tty", `\r\x1b[K${step}...\n`, { flag: "r+" });
  } catch {
    // There is no terminal, so nobody is waiting at one.
  }
}

/**
 * Runs the workspace's own pnpm, with only Node and npm installed. It shows the output only on failure, so that
 * standard output stays free for the command that follows.
 * @param {string} label
 * @param {string[]} args
 */
export function pnpm(label, args) {
  announce(label);
  // During `npm install -g`, npm's own settings would turn this install into a global one too. For a git URL npm
  // also sets `force`, with which pnpm fetches the binaries of every platform.
  const { npm_config_global, npm_config_prefix, npm_config_force, ...env } = process.env;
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

/**
 * @param {string} label
 * @param {string[]} filters
 */
export function install(label, filters = []) {
  pnpm(label, ["install", "--frozen-lockfile", "--config.confirmModulesPurge=false", ...filters]);
}

/**
 * @param {string} label
 * @param {string} [onlyPackage] Build only this package and what it needs.
 */
export function build(label, onlyPackage) {
  pnpm(label, ["exec", "turbo", "run", "build", ...(onlyPackage ? [`--filter=${onlyPackage}`] : [])]);
}

/** @param {string} [onlyPackage] */
export function installAndBuild(onlyPackage) {
  install("Installing");
  build("Building", onlyPackage);
}
