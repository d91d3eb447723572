import { RbError } from "@rb/types";

/** Runs a user's function. Rejects, naming it, if it has not answered in `ms`: no hook may stall a run. */
export function beforeDeadline<Value>(name: string, ms: number, work: () => Value | Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new RbError(`${name} gave no answer in time, so rb went on without it.`)),
      ms,
    );
    Promise.resolve()
      .then(work)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}
