import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { root } from "../pnpm.mjs";
import { type Member, membersOf } from "../workspace.js";

const PROVIDER_VARIABLE = /^(ANTHROPIC|CLAUDE|OPENAI|LANGCHAIN|LANGSMITH|REASONBLOCKS|RB_)/;

/** The environment, without anyone's keys or endpoints. */
export const cleanEnv = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !PROVIDER_VARIABLE.test(name)),
);

/** An empty npm project outside the checkout. */
export function emptyProject() {
  const folder = mkdtempSync(join(tmpdir(), "rb-install-"));
  writeFileSync(join(folder, "package.json"), JSON.stringify({ name: "newcomer", private: true, type: "module" }));
  const run = async (command: string, args: readonly string[], env: Record<string, string> = {}) => {
    const options = { cwd: folder, env: { ...cleanEnv, ...env }, maxBuffer: 2 ** 28, timeout: 900_000 };
    return (await promisify(execFile)(command, args, options)).stdout;
  };
  return {
    folder,
    run,
    install: (specs: readonly string[]) =>
      run("npm", ["install", "--no-audit", "--no-fund", "--prefer-offline", ...specs]),
    [Symbol.dispose]: () => rmSync(folder, { recursive: true, force: true }),
  };
}

export type Project = ReturnType<typeof emptyProject>;

const members = [...membersOf("packages"), ...membersOf("apps")];

/** A package and every `@rb` package that it needs. */
export function closureOf(name: string): Member[] {
  const member = members.find((candidate) => candidate.name === name);
  return member ? [...new Set([member, ...Object.keys(member.dependencies ?? {}).flatMap(closureOf)])] : [];
}

export const tarballOf = ({ name, version }: Member): string =>
  join(root, "tarballs", `${name.replace("@rb/", "rb-")}-${version}.tgz`);
