import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { newPostgres, POSTGRES } from "../../server/test/new-postgres.js";

const RB = join(import.meta.dirname, "../../cli/dist/bin.js");

/** The built `rb serve` on a new store, and the `rb` command beside it. Under `.ci/with-postgres.sh`, that is PostgreSQL. */
export async function startRb() {
  const cwd = mkdtempSync(join(tmpdir(), "rb-dashboard-"));
  const env = {
    PATH: process.env.PATH,
    RATE_LIMIT_BURST: "100000",
    ...(POSTGRES && { RB_DB: await newPostgres(POSTGRES) }),
  };
  const options = { cwd, env, maxBuffer: 2 ** 28 };

  async function serve(port: string) {
    const server = spawn(process.execPath, [RB, "serve", "--port", port, "--json"], {
      ...options,
      stdio: ["ignore", "pipe", "ignore"],
    });
    const exited = once(server, "exit");
    const [line] = await Promise.race([once(createInterface({ input: server.stdout }), "line"), exited]);
    if (typeof line !== "string") throw new Error("rb serve did not start. Run `npm run setup` first.");
    return { ...(JSON.parse(line) as { url: string; link: string; key: string }), stop: () => server.kill() && exited };
  }

  let { stop, ...started } = await serve("0");
  return {
    ...started,
    cwd,
    run: async (...args: string[]) => (await promisify(execFile)(process.execPath, [RB, ...args], options)).stdout,
    async restart() {
      await stop();
      ({ stop } = await serve(new URL(started.url).port));
    },
    async [Symbol.asyncDispose]() {
      await stop();
      rmSync(cwd, { recursive: true });
    },
  };
}

export type Rb = Awaited<ReturnType<typeof startRb>>;
