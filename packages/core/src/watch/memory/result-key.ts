import { fingerprint, hashRange } from "./fingerprint.js";
import type { WatchedAction } from "./watched-step.js";

const VALUE = String.raw`["']?\s{0,2}[:=#]\s{0,2}["']?[\w.:+-]{0,40}\d[\w.:+-]{0,40}`;
/** Fields in which a server or a harness counts its own calls, tokens or time. */
const BOOKKEEPING = new RegExp(
  String.raw`\b(?:(?:call|invocation|tool_?call|tool_?use|response)[ _-]?(?:id|count|number|index)|seq(?:uence)?|nonce|attempt|timestamp|ts|server_?time|(?:elapsed|duration|took|latency|wall_?time)\w{0,12}|\w{0,16}tokens?[ _]?(?:count|used|left|remaining))${VALUE}`,
  "gi",
);
/** A line of its own at either end, in which a harness says how far the run has come. */
const COUNTER_LINE =
  /^\W{0,4}(?:(?:tool )?(?:call|turn|request|attempt|iteration)s?\b[^a-z]{0,4}\d|.{0,40}\b(?:calls|turns|steps|tokens|iterations) (?:used|left|remain))|^[[(<]step \d/i;
/** The id and the number that a service gives to each thing that it is asked to make. */
const RECEIPT = new RegExp(String.raw`(?:\b|_)\w{0,24}(?:id|ref|number)${VALUE}|#\d+|\/\d+\b`, "gi");
const RECEIPT_CHARS = 300;
const END_CHARS = 400;
const MAX_FOOTER_CHARS = 100;
/** These give the next thing each time, so that its id is the news. */
const TAKES_NEXT = /next|pop|claim|receive|dequeue|generate|random|roll/i;

/** In the middle of a long answer, such fields are its content. */
function withoutBookkeeping(body: string): string {
  const head = body.slice(0, END_CHARS).lastIndexOf("\n");
  const tail = body.indexOf("\n", body.length - END_CHARS);
  if (body.length < 2 * END_CHARS || head < 0 || tail < 0) return body.replace(BOOKKEEPING, "");
  return (
    body.slice(0, head).replace(BOOKKEEPING, "") + body.slice(head, tail) + body.slice(tail).replace(BOOKKEEPING, "")
  );
}

/**
 * A key that is equal for two answers that say the same, whatever the order of their lines and the counters around them.
 * `body` has no envelope, times or addresses.
 */
export function resultKey({ passive, kind, tool, isCommand }: WatchedAction, body: string): string {
  const makesSomething = !passive && (kind === "other" || isCommand) && !TAKES_NEXT.test(tool);
  const stable = withoutBookkeeping(makesSomething && body.length < RECEIPT_CHARS ? body.replace(RECEIPT, "") : body);
  // When a counter is all that the answer holds, it is the answer.
  if (stable.trim() === "") return fingerprint(body);
  const lines = stable.split("\n");
  const isCounter = (line: string, index: number): boolean =>
    (index === 0 || index === lines.length - 1) && line.length < MAX_FOOTER_CHARS && COUNTER_LINE.test(line);
  const kept = lines.length > 1 ? lines.filter((line, index) => !isCounter(line, index)) : lines;
  // A sum is the same in any order.
  return kept.reduce((sum, line) => (sum + hashRange(line)) >>> 0, 0).toString(36);
}
