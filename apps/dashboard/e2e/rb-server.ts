import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";

const RB = join(import.meta.dirname, "../../cli/dist/bin.js");

/** The built `rb serve` on a new store, and the `rb` command beside it. */
export async function startRb() {
  const cwd = mkdtempSync(join(tmpdir(), "rb-dashboard-"));
  const options = { cwd, env: { PATH: process.env.PATH }, maxBuffer: 2 ** 28 };
  const server = spawn(process.execPath, [RB, "serve", "--port", "0", "--json"], {
    ...options,
    stdio: ["ignore", "pipe", "ignore"],
  });
  const exited = once(server, "exit");
  const [line] = await Promise.race([once(createInterface({ input: server.stdout }), "line"), exited]);
  if (typeof line !== "string") throw new Error("rb serve did not start. Run `npm run setup` first.");
  const { url, link, key } = JSON.parse(line) as { url: string; link: string; key: string };
  return {
    url,
    link,
    key,
    run: async (...args: string[]) => (await promisify(execFile)(process.execPath, [RB, ...args], options)).stdout,
    async [Symbol.asyncDispose]() {
      server.kill();
      await exited;
      rmSync(cwd, { recursive: true });
    },
  };
}

export type Rb = Awaited<ReturnType<typeof startRb>>;
