import { createContext, Script } from "node:vm";
import { type ScanName, scans } from "./scans.js";

// A script's timeout is the only way to stop a regular expression and keep the thread, and with it the REPL.
const frame = createContext({ work: undefined });
const callWork = new Script("work()");

export function runScan(name: ScanName, text: string, args: readonly unknown[], timeoutMs: number): unknown {
  frame.work = () => Reflect.apply(scans[name], undefined, [text, ...args]);
  try {
    return callWork.runInContext(frame, { timeout: Math.max(1, Math.ceil(timeoutMs)) });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    const advice =
      name === "diff"
        ? "Compare smaller parts."
        : "Simplify the pattern: nested repeats such as (a+)+ can take forever.";
    throw new Error(
      `The ${name === "diff" ? "diff" : "search"} was stopped after ${Math.ceil(timeoutMs)} ms. ${advice}`,
    );
  } finally {
    frame.work = undefined;
  }
}
