import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { get, type IncomingMessage } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { harnessStep } from "./harness-step.js";
import type { Served } from "./serve.js";

const STEPS = 2000;
const SETTLE_MS = 2000;

/** On a thread of its own, so that reading the streams does not count against the server. */
const PROBE = `
  const { parentPort, workerData } = require("node:worker_threads");
  let longest = 0;
  parentPort.on("message", () => parentPort.postMessage(longest));
  const ask = (start) =>
    require("node:http").get(workerData, (response) =>
      response.resume().on("end", () => {
        if (start) longest = Math.max(longest, performance.now() - start);
        else parentPort.postMessage("ready");
        setTimeout(() => ask(performance.now()), 10);
      }),
    );
  ask();`;

/** The slowest answer from /health while a long trace is scored, stored, streamed, distilled, read back and evaluated. */
export async function slowestHealth(
  server: Served,
  streamCount: number,
): Promise<{ healthMs: number; storeMs: number }> {
  const headers = { authorization: `Bearer ${server.key}` };
  const listen = async () =>
    (await once(get(`${server.url}/v1/monitor/stream`, { headers, agent: false }), "response"))[0] as IncomingMessage;
  const streams = await Promise.all(Array.from({ length: streamCount }, listen));
  const lastStep = Buffer.from(`"step_index":${STEPS - 1},`);
  const heardLast = async (stream: IncomingMessage) => {
    let tail: Buffer = Buffer.alloc(0);
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      if (chunk.includes(lastStep) || Buffer.concat([tail, chunk.subarray(0, lastStep.length)]).includes(lastStep))
        return;
      tail = chunk.subarray(-lastStep.length);
    }
    throw new Error("A stream ended before the last step.");
  };
  const trace = { trace_id: randomUUID(), steps: Array.from({ length: STEPS }, (_, index) => harnessStep(0, index)) };
  const probe = new Worker(PROBE, { eval: true, workerData: `${server.url}/health`, execArgv: [] });
  await once(probe, "message");

  const [storeMs] = await Promise.all([server.time("../traces", trace), ...streams.map(heardLast)]);
  await server.time(`runs/${trace.trace_id}`);
  await server.time("../monitors/evaluate", trace);
  await sleep(SETTLE_MS);
  probe.postMessage("report");
  const [healthMs] = await once(probe, "message");
  await probe.terminate();
  return { healthMs, storeMs };
}
