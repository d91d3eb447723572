// An agent's calls while its server refuses connections, or takes them and never answers.
// Usage: npx tsx --expose-gc bench/server/outage.ts
import { once } from "node:events";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { setImmediate as nextTurn } from "node:timers/promises";
import { ReasonBlocks, type ReasonBlocksOptions } from "@rb/core";
import { harnessStep } from "./harness-step.js";

const RUNS = 60;
const STEPS = 20;
/** With results this long, the queue is full at about half of the calls. */
const RESULT_REPEATS = 45;

function heapMb(): number {
  if (!globalThis.gc) throw new Error("Run this with --expose-gc.");
  globalThis.gc();
  return process.memoryUsage().heapUsed / 2 ** 20;
}

async function measure(name: string, options: ReasonBlocksOptions): Promise<void> {
  const rb = new ReasonBlocks({ ...options, onError() {} });
  const [times, heaps, before]: [number[], string[], number] = [[], [], heapMb()];
  for (let run = 1; run <= RUNS; run++) {
    const session = rb.session({ task: "Fix the totals" });
    for (let index = 0; index < STEPS; index++, await nextTurn()) {
      const { thought, action, action_input: actionInput, observation } = harnessStep(run, index);
      const start = performance.now();
      session.endStep(
        await session.beginStep({ thought, action, actionInput, observation: observation.repeat(RESULT_REPEATS) }),
      );
      times.push(performance.now() - start);
    }
    if (run % (RUNS / 2) === 0) heaps.push((heapMb() - before).toFixed(0));
  }
  times.sort((a, b) => a - b);
  const at = (share: number) => times[Math.floor(share * (times.length - 1))]?.toFixed(1);
  console.log(
    `${name}: median ${at(0.5)} ms, p99 ${at(0.99)}, longest ${at(1)}; heap +${heaps.join(" MB halfway, +")} MB at the end; ${rb.droppedEvents} events dropped`,
  );
}

const sockets: Socket[] = [];
const silent = createServer((socket) => sockets.push(socket));
await once(silent.listen(0, "127.0.0.1"), "listening");
const server = { apiKey: "unused", baseUrl: `http://127.0.0.1:${(silent.address() as AddressInfo).port}` };
await measure("No server", {});
await measure("Hanging", server);
silent.close();
for (const socket of sockets) socket.destroy();
await measure("Refusing", server);
