import { execFile } from "node:child_process";
import { z } from "zod";

const TIME_LIMIT_MS = 10_000;
const CASE_LIMIT_MS = 1000;

/**
 * The code runs in an empty context, with no `process`, `require` or `fetch`, and only text crosses its edge.
 * Behind that stands the permission model, which denies files, subprocesses, workers and addons.
 */
const CHILD = String.raw`
const { runInNewContext } = require("node:vm");
require("node:stream/consumers").json(process.stdin).then(({ code, name, inputs }) => {
  const prelude = "var module = { exports: {} }, exports = module.exports, console = { log() {}, error() {}, warn() {}, assert() {} };";
  const options = { timeout: ${CASE_LIMIT_MS}, microtaskMode: "afterEvaluate", contextCodeGeneration: { strings: false, wasm: false } };
  const outcomes = inputs.map((args) => {
    const call = ";JSON.stringify([" + name + "(..." + JSON.stringify(args) + ")].map((it) => it === undefined || it !== it ? String(it) : it)[0])";
    try {
      const json = runInNewContext(prelude + "\n" + code + "\n" + call, Object.create(null), options);
      return { json: typeof json === "string" ? json : "" };
    } catch (error) {
      return { error: String(error).slice(0, 300) };
    }
  });
  process.stdout.write(JSON.stringify(outcomes), () => process.exit());
});
process.on("unhandledRejection", () => {});`;

const outcomesSchema = z.array(z.object({ json: z.string().optional(), error: z.string().optional() }));

/** What one call returned, as JSON, or what went wrong. */
export type CallOutcome = z.output<typeof outcomesSchema>[number];

/** Calls a function of untrusted JavaScript once for each list of arguments. The child never sees expected values. */
export function runIsolated(code: string, name: string, inputs: unknown[][], signal?: AbortSignal) {
  const permission = process.allowedNodeEnvironmentFlags.has("--permission")
    ? "--permission"
    : "--experimental-permission";
  const flags = [permission, "--disallow-code-generation-from-strings", "--max-old-space-size=128", "--no-warnings"];
  const limits = { env: {}, timeout: TIME_LIMIT_MS, killSignal: "SIGKILL", signal } as const;
  const script = code.replace(
    /^export (?:default )?(?=function|const|let|class)|^export (?:default \w+|\{[\w\s,]*\});?/gm,
    "",
  );
  return new Promise<CallOutcome[]>((resolve, reject) => {
    const child = execFile(process.execPath, [...flags, "-e", CHILD], limits, (error, stdout) => {
      // Node failed to start, which says nothing about the code.
      if (signal?.aborted || error?.syscall || error?.code === 9) return reject(error);
      if (!error) return resolve(outcomesSchema.parse(JSON.parse(stdout)));
      resolve(inputs.map(() => ({ error: "the code went over its limit of time, memory or output" })));
    });
    child.stdin?.on("error", () => {}).end(JSON.stringify({ code: script, name, inputs }));
  });
}
