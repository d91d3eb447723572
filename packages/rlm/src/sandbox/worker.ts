import { parentPort, workerData } from "node:worker_threads";
import type { FromWorker, Job, ToWorker } from "./protocol.js";
import type { Repl } from "./repl.js";
import { runScan } from "./run-scan.js";

const send = (message: FromWorker): void => parentPort?.postMessage(message);

let text = "";
let repl: Repl | undefined;

async function run(job: Job): Promise<unknown> {
  if (job.kind === "scan") {
    send({ kind: "started" });
    return runScan(job.name, text, job.args, job.timeoutMs);
  }
  // A session that only searches never pays for the engine.
  repl ??= await (await import("./repl.js")).Repl.start(job.wasmModule, workerData as number);
  send({ kind: "started" });
  return repl.execute(text, job.request, send);
}

parentPort?.on("message", (message: ToWorker) => {
  if (message.kind === "answer") return repl?.answer(message);
  text = message.text ?? text;
  run(message).then(
    (result) => send({ kind: "done", result }),
    (error: Error) => send({ kind: "failed", message: error.message }),
  );
});
