import type { RecordedMessage, RecordedRun } from "@rb/replay";
import { linePairs, type Needed, Provenance } from "./evidence.js";

const READ_PRICE = 0.1;
const WRITE_PRICE = 1.25;
/** What the agent is assumed to fetch, in an extra call, when something that it needs was cut. */
const RESTORED_CHARS = 2000;

/** What each call of a run needed. */
export function needsOf({ calls }: RecordedRun): Needed[] {
  let [provenance, history, seen] = [new Provenance(), calls[0]?.history, 0];
  return calls.map((call) => {
    if (call.history !== history) [provenance, history, seen] = [new Provenance(), call.history, 0];
    for (; seen < call.length; seen++) provenance.observe(call.history[seen] as RecordedMessage);
    return provenance.neededBy(call.reply);
  });
}

const billedTexts = new WeakMap<RecordedMessage, string>();

export function billedText(message: RecordedMessage): string {
  if (message.role !== "assistant") return message.text;
  const text =
    billedTexts.get(message) ?? message.text + message.toolCalls.map((call) => call.name + call.arguments).join("");
  billedTexts.set(message, text);
  return text;
}

class Share {
  #kept = 0;
  #all = 0;

  /** Counts the items, and says whether all were kept. */
  count<Item>(items: readonly Item[], isKept: (item: Item) => boolean): boolean {
    const kept = items.filter(isKept).length;
    this.#kept += kept;
    this.#all += items.length;
    return kept === items.length;
  }

  get value(): number {
    return this.#all === 0 ? 1 : this.#kept / this.#all;
  }
}

/** The cost and the evidence of one policy over many runs, in characters, under an ideal prefix cache. */
export class Tally {
  chars = 0;
  bill = 0;
  restoring = 0;
  rewrites = 0;
  readonly names = new Share();
  readonly lines = new Share();
  readonly errors = new Share();

  addRun(requests: readonly (readonly RecordedMessage[])[], needs: readonly Needed[]): void {
    const pairs = new Map<string, Set<string>>();
    const pairsOf = (text: string): Set<string> => {
      const found = pairs.get(text) ?? new Set([...linePairs(text)].map(([, pair]) => pair));
      pairs.set(text, found);
      return found;
    };
    let before: string[] = [];
    for (const [call, request] of requests.entries()) {
      const texts = request.map(billedText);
      let cached = 0;
      while (cached < before.length && before[cached] === texts[cached]) cached++;
      const size = texts.reduce((sum, text) => sum + text.length, 0);
      this.chars += size;
      this.bill += texts.reduce(
        (sum, text, index) => sum + text.length * (index < cached ? READ_PRICE : WRITE_PRICE),
        0,
      );
      if (cached < before.length) this.rewrites++;
      before = texts;

      const { names, quotes, errors } = needs[call] as Needed;
      const inView = (wanted: string): boolean => texts.some((text) => text.includes(wanted));
      const results =
        quotes.length > 0 ? request.filter(({ role }) => role === "tool").map(({ text }) => pairsOf(text)) : [];
      const hasNames = this.names.count(names, inView);
      const hasLines = this.lines.count(quotes, (forms) =>
        results.some((shown) => forms.some((form) => shown.has(form))),
      );
      this.errors.count(errors, inView);
      const laterCalls = requests.length - 1 - call;
      if (!hasNames || !hasLines)
        this.restoring += READ_PRICE * size + RESTORED_CHARS * (WRITE_PRICE + READ_PRICE * laterCalls);
    }
  }
}
