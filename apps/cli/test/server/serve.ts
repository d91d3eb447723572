import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";
import { testDatabase } from "../../../server/test/test-database.js";
import { RB_BIN } from "../run-rb.js";

export async function newDatabase() {
  const database = await testDatabase();
  onTestFinished(database.remove);
  return database;
}

/** `rb serve` in a process of its own, until the test ends. */
export async function serve(db: string) {
  const env = { ...process.env, RB_DB: db, RB_PORT: "0", RATE_LIMIT_BURST: "100000" };
  const child = spawn(process.execPath, [RB_BIN, "serve", "--json"], { env, stdio: ["ignore", "pipe", "ignore"] });
  const exited = once(child, "exit").then(([code]) => code as number | null);
  const signal = (name: NodeJS.Signals) => {
    child.kill(name);
    return exited;
  };
  onTestFinished(async () => void (await signal("SIGKILL")));
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), exited.then(() => [])]);
  if (!line) throw new Error(`rb serve ended with code ${child.exitCode}.`);
  const { url, link, key } = JSON.parse(line) as { url: string; link: string; key: string | null };
  return { url, link, key: key ?? undefined, signal };
}
