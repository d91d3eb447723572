import { RbError } from "./errors.js";

/** Node fires a longer timer at once. */
const MAX_TIMER_MS = 2 ** 31 - 1;

/** What `work` gives, or undefined once `ms` have passed. The work itself goes on. */
export async function withinTime<Value>(
  work: Value | Promise<Value>,
  ms: number,
  { keepsProcessAlive = true } = {},
): Promise<Value | undefined> {
  let timer: NodeJS.Timeout | undefined;
  const timeUp = new Promise<undefined>((resolve) => {
    timer = setTimeout(resolve, Math.min(ms, MAX_TIMER_MS), undefined);
    if (!keepsProcessAlive) timer.unref();
  });
  try {
    return await Promise.race([work, timeUp]);
  } finally {
    clearTimeout(timer);
  }
}

/** Runs someone else's function. If it has not answered in `ms`, aborts its signal and rejects, naming it. */
export async function beforeDeadline<Value>(
  name: string,
  ms: number,
  work: (signal: AbortSignal) => Value | Promise<Value>,
): Promise<Value> {
  const abandon = new AbortController();
  const answer = await withinTime((async () => ({ value: await work(abandon.signal) }))(), ms);
  if (answer) return answer.value;
  const late = new RbError(`${name} gave no answer within ${ms} ms.`);
  abandon.abort(late);
  throw late;
}
