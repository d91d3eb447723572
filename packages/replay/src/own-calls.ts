import type { FoundRun } from "./formats/format.js";

/** Takes the calls that an earlier run has already shown out of each run, so that every call is billed once. */
export class OwnCalls {
  readonly #seen = new Set<string>();

  of(run: FoundRun): FoundRun {
    const calls = run.calls.filter(({ id }) => id === undefined || !this.#seen.has(id));
    for (const { id } of calls) if (id !== undefined) this.#seen.add(id);
    const copiedCalls = (run.copiedCalls ?? 0) + run.calls.length - calls.length;
    const { copiedCalls: _copiedCalls, ...rest } = run;
    return { ...rest, calls, ...(copiedCalls > 0 && { copiedCalls }) };
  }
}
