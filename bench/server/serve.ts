import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { Agent, request } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";

const RB_BIN = join(import.meta.dirname, "../../apps/cli/dist/bin.js");
const CLOCK_TICK_MS = 10;

/** `rb serve` in a process of its own, on loopback, with the rate limit raised. */
export async function serve(db: string, key: string) {
  const env = { ...process.env, RATE_LIMIT_PER_SEC: "1000000", RATE_LIMIT_BURST: "1000000" };
  const args = [RB_BIN, "serve", "--host", "127.0.0.1", "--port", "0", "--db", db, "--json"];
  const child = spawn(process.execPath, args, { env, stdio: ["ignore", "pipe", "inherit"] });
  const [line] = await once(createInterface(child.stdout), "line", { signal: AbortSignal.timeout(60_000) });
  const { url } = JSON.parse(line) as { url: string };
  const agent = new Agent({ keepAlive: true });
  const stat = `/proc/${child.pid}/stat`;
  return {
    url,
    key,
    /** The milliseconds that a request takes. It uses node:http, because fetch would take a core for itself. */
    async time(path: string, body?: object): Promise<number> {
      const start = performance.now();
      const options = {
        agent,
        method: body ? "POST" : "GET",
        headers: { authorization: `Bearer ${key}` },
        signal: AbortSignal.timeout(30_000),
      };
      const [response] = await once(
        request(new URL(path, `${url}/v1/monitor/`), options).end(body && JSON.stringify(body)),
        "response",
      );
      const answer = await text(response);
      if (response.statusCode >= 300) throw new Error(`${path} gave ${response.statusCode}: ${answer}`);
      return performance.now() - start;
    },
    /** The server's own CPU time so far. Known only on Linux. */
    cpuMs(): number {
      const fields = existsSync(stat) ? readFileSync(stat, "utf8").split(" ") : [];
      return (Number(fields[13]) + Number(fields[14])) * CLOCK_TICK_MS;
    },
    async stop(): Promise<void> {
      agent.destroy();
      child.kill();
      await once(child, "exit");
    },
  };
}

export type Served = Awaited<ReturnType<typeof serve>>;
