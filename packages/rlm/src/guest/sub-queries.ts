import { host, type Pattern, patternParts, type Source, scan, textOf } from "./host.js";

const scope = globalThis as { partial_replies?: unknown };
const waiting = new Map<number, { resolve(reply: string): void; reject(error: Error): void }>();

export const forgetSubQueries = (): void => waiting.clear();

export function settleSubQuery({ id, ok, text }: { id: number; ok: boolean; text: string }): void {
  if (ok) waiting.get(id)?.resolve(text);
  else waiting.get(id)?.reject(new Error(text));
  waiting.delete(id);
}

function sub_query(prompt: string, slice: Source = ""): Promise<string> {
  if (typeof prompt !== "string") throw new TypeError("A sub-query's prompt must be a string.");
  const id = host("ask", prompt, textOf(slice));
  return new Promise((resolve, reject) => waiting.set(id, { resolve, reject }));
}

/** Refuses before anything is spent. When some fail, or time runs out, the replies that were paid for are in a variable. */
async function inParallel<Item>(items: readonly Item[], ask: (item: Item, index: number) => Promise<string>) {
  if (!Array.isArray(items)) throw new TypeError("Expected an array.");
  const left = host("subQueriesLeft");
  if (items.length > left) {
    throw new RangeError(`${items.length} sub-queries are more than the ${left} left in the budget. None was sent.`);
  }
  const replies: (string | null)[] = items.map(() => null);
  const earlier = scope.partial_replies;
  scope.partial_replies = replies;
  const settled = await Promise.allSettled(
    items.map(ask).map(async (reply, index) => {
      replies[index] = await reply;
    }),
  );
  const failed = settled.filter((result) => result.status === "rejected");
  if (failed.length === 0) {
    // This batch may be the retry that fills the gaps of an earlier one.
    if (scope.partial_replies === replies) scope.partial_replies = earlier;
    return replies;
  }
  scope.partial_replies = replies;
  const cause = (failed[0]?.reason as Error | undefined)?.message;
  throw new Error(`${failed.length} of ${items.length} sub-queries failed; partial_replies has the rest. ${cause}`);
}

export const subQueryHelpers = {
  sub_query,
  llm_query: sub_query,
  sub_query_map: (prompts: readonly string[], slices: readonly Source[] = []) =>
    inParallel(prompts, (prompt, index) => sub_query(prompt, slices[index])),
  sub_query_batch: (prompt: string, slices: readonly Source[]) =>
    inParallel(slices, (slice) => sub_query(prompt, slice)),
  async sub_query_strict(prompt: string, slice: Source, pattern: Pattern, retries = 2): Promise<string> {
    const [source, flags] = patternParts(pattern);
    const fits = (reply: string) => scan("test", reply, source, flags);
    // A bad pattern fails here, before a call is paid for.
    fits("");
    let reply = (await sub_query(prompt, slice)).trim();
    for (let left = retries; !fits(reply); left--) {
      if (!(left > 0)) throw new Error(`No reply matched /${source}/. The last was: ${reply.slice(0, 200)}`);
      reply = (await sub_query(`${prompt}\n\nYour whole reply must match /${source}/.`, slice)).trim();
    }
    return reply;
  },
};
