// What the proxy adds to a call, and the memory that it takes. Linux only.
// Usage: npx tsx bench/proxy/main.ts [--only delay|streams|memory|start] [--headroom PATH]
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { Conversation } from "./conversation.js";
import { startUpstream } from "./upstream.js";

const RB = join(import.meta.dirname, "../../apps/cli/dist/bin.js");
const { values } = parseArgs({ options: { only: { type: "string" }, headroom: { type: "string" } } });
const home = mkdtempSync(join(tmpdir(), "rb-bench-"));
process.on("exit", () => rmSync(home, { recursive: true, force: true }));
using upstream = await startUpstream();

const quantile = (all: readonly number[], share: number) =>
  all.toSorted((a, b) => a - b)[Math.ceil(share * all.length) - 1] ?? Number.NaN;
const spread = (all: readonly number[]) =>
  `median ${quantile(all, 0.5).toFixed(2)} ms, p90 ${quantile(all, 0.9).toFixed(2)} ms`;

async function startProxy(name: string) {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const port = String((probe.address() as AddressInfo).port);
  await once(probe.close(), "close");
  const [command = "", ...args] =
    name === "rb"
      ? [
          process.execPath,
          RB,
          "proxy",
          "--db",
          join(home, `${randomUUID()}.db`),
          "--upstream",
          `anthropic=${upstream.url}`,
        ]
      : [
          values.headroom,
          "proxy",
          "--anthropic-api-url",
          upstream.url,
          "--no-rate-limit",
          "--no-cache",
          "--no-telemetry",
          "--disable-kompress",
          "--no-subscription-tracking",
        ];
  const env = { HOME: home, LITELLM_LOCAL_MODEL_COST_MAP: "True" };
  const child = spawn(command, [...args.map(String), "--port", port], {
    cwd: home,
    env,
    stdio: ["ignore", "ignore", name === "rb" ? "inherit" : "ignore"],
  });
  const url = `http://127.0.0.1:${port}`;
  while (!(await fetch(`${url}/livez`).catch(() => undefined))) {
    if (child.exitCode !== null) throw new Error(`${name} did not start.`);
    await sleep(200);
  }
  const status = (file: string) => readFileSync(`/proc/${child.pid}/${file}`, "utf8");
  return {
    base: name === "rb" ? `${url}/anthropic` : url,
    megabytes: (field: "VmRSS" | "VmHWM") =>
      Math.round(Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status("status"))?.[1]) / 1024),
    cpuMs: () =>
      10 *
      status("stat")
        .split(" ")
        .slice(13, 15)
        .reduce((sum, ticks) => sum + Number(ticks), 0),
    [Symbol.dispose]: () => void child.kill("SIGKILL"),
  };
}

/** A conversation grows through the proxy. From 470 to 530 KB, each request is also sent directly. */
async function delay(name: string): Promise<void> {
  using proxy = await startProxy(name);
  const conversation = new Conversation();
  while (conversation.body.length < 470_000) conversation.add((await conversation.send(proxy.base)).id, 4000);
  const [direct, added, cpuBefore] = [[] as number[], [] as number[], proxy.cpuMs()];
  while (conversation.body.length < 530_000) {
    const { ms: own } = await conversation.send(upstream.url);
    const { id, ms } = await conversation.send(proxy.base);
    direct.push(own);
    added.push(ms - own);
    conversation.add(id, 500);
    await sleep(50);
  }
  const cpu = ((proxy.cpuMs() - cpuBefore) / added.length).toFixed(1);
  console.log(
    `${name}: 500 KB request, ${added.length} calls: adds ${spread(added)}; ${cpu} ms of CPU; direct ${spread(direct)}`,
  );
  const slow = { "x-events": "500", "x-gap-ms": "5" };
  const [own, proxied] = [
    await new Conversation().send(upstream.url, slow),
    await new Conversation().send(proxy.base, slow),
  ];
  console.log(`${name}: a streamed event arrives after ${spread(proxied.lateMs)}; direct ${spread(own.lateMs)}`);
}

async function streams(name: string): Promise<void> {
  for (const kilobytes of [100, 500]) {
    using proxy = await startProxy(name);
    const conversations = Array.from({ length: 200 }, () => new Conversation());
    for (const conversation of conversations)
      for (let size = 18; size < kilobytes; size += 4.4) conversation.add(randomUUID().replaceAll("-", ""), 4000);
    await Promise.all(conversations.map((each) => each.send(proxy.base, { "x-events": "60", "x-gap-ms": "1000" })));
    console.log(`${name}: 200 streams at once, of ${kilobytes} KB requests: peak ${proxy.megabytes("VmHWM")} MB`);
  }
}

async function memory(): Promise<void> {
  using proxy = await startProxy("rb");
  const sizes: number[] = [];
  for (let round = 1; round <= 50; round++) {
    const converse = async (conversation: Conversation) => {
      for (let call = 0; call < 20; call++) conversation.add((await conversation.send(proxy.base)).id, 2000);
    };
    await Promise.all(Array.from({ length: 10 }, () => converse(new Conversation())));
    if (round % 5 === 0) sizes.push(proxy.megabytes("VmRSS"));
  }
  console.log(`rb: MB after each 1,000 requests: ${sizes.join(", ")}`);
}

async function start(): Promise<void> {
  const client = join(home, "claude");
  writeFileSync(client, "#!/bin/sh\necho started\n", { mode: 0o755 });
  const times: number[] = [];
  for (let run = 0; run < 11; run++) {
    const started = performance.now();
    const child = spawn(process.execPath, [RB, "wrap", client], {
      cwd: home,
      env: { HOME: home, ANTHROPIC_BASE_URL: upstream.url },
    });
    await once(child.stdout, "data");
    times.push(performance.now() - started);
    await once(child, "exit");
  }
  console.log(
    `rb wrap starts its client after ${spread(times.slice(1))}; with a new store, ${times[0]?.toFixed(0)} ms`,
  );
}

const wanted = (part: string) => !values.only || values.only === part;
for (const name of values.headroom ? ["rb", "headroom"] : ["rb"]) {
  if (wanted("delay")) await delay(name);
  if (wanted("streams")) await streams(name);
}
if (wanted("memory")) await memory();
if (wanted("start")) await start();
