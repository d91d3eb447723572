import type { RecordedMessage, RecordedReply } from "@rb/replay";

// Deliberately shares nothing with the product: rb's own idea of a name or an error must not grade rb.

/** What a reply took from tool output, and so needed to see. */
export interface Needed {
  readonly names: string[];
  /** For each quoted line, the forms (the line under its predecessor) in which results showed it. */
  readonly quotes: string[][];
  /** The closing error lines of the results that this reply was the first to see. */
  readonly errors: string[];
}

const withoutNumber = (line: string): string => line.replace(/^\s*([\w./-]+[-:])?\d+[-:\t→]?/, "");
const identifiers = (text: string): string[] => text.match(/[a-z_]\w{5,}/gi) ?? [];
const reportsError = (line: string): boolean =>
  /^(FAIL(ED)?|ERROR)\b/.test(line) ||
  /^(E {2,}\S|fatal:|error[[:])/.test(line) ||
  /^[\w.]*(Error|Exception):/.test(line);

/** A line counts as quoted, with or without its number or diff sign, if it is too long to match by chance. */
const quoteKeys = (line: string): string[] =>
  [withoutNumber(line), /^[-+]/.test(line) ? line.slice(1) : line]
    .map((key) => key.trim())
    .filter((key) => key.length > 23);

/** Each line that has content, with the pair that it forms with the one above. */
export function* linePairs(text: string): Generator<[line: string, pair: string]> {
  let above = "";
  for (const line of text.split("\n")) {
    const content = withoutNumber(line).trimEnd();
    if (!content) continue;
    yield [line, `${above}\n${content}`];
    above = content;
  }
}

function actionOf({ toolCalls }: RecordedReply): string {
  const values = toolCalls.flatMap(({ input }) =>
    typeof input === "object" && input ? Object.values(input).flat() : [input],
  );
  return values.map((value) => (typeof value === "string" ? value : JSON.stringify(value))).join("\n");
}

/** Follows one conversation, and tells who first could have supplied each name and line. */
export class Provenance {
  readonly #toolNames = new Set<string>();
  readonly #toolLines = new Map<string, Set<string>>();
  readonly #knownAnyway = new Set<string>();
  #unseenErrors: string[] = [];

  observe(message: RecordedMessage): void {
    if (message.role !== "tool") {
      const calls = message.role === "assistant" ? message.toolCalls : [];
      const text = [message.text, ...calls.map((call) => call.name + call.arguments)].join("");
      const all = message.role === "assistant" ? `${text}\n${actionOf(message)}` : text;
      for (const item of identifiers(all).concat(all.split("\n").flatMap(quoteKeys))) this.#knownAnyway.add(item);
      if (message.role === "assistant") this.#unseenErrors = [];
      return;
    }
    for (const name of identifiers(message.text)) this.#toolNames.add(name);
    for (const [line, pair] of linePairs(message.text)) {
      for (const key of quoteKeys(line))
        this.#toolLines.set(key, (this.#toolLines.get(key) ?? new Set<string>()).add(pair));
    }
    const errors = message.text.split("\n").filter(reportsError);
    this.#unseenErrors.push(...errors.slice(-10).map((line) => line.trim().slice(0, 120)));
  }

  neededBy(reply: RecordedReply): Needed {
    const action = actionOf(reply);
    const fresh = (items: string[]): string[] => [...new Set(items)].filter((item) => !this.#knownAnyway.has(item));
    return {
      names: fresh(identifiers(action)).filter((name) => this.#toolNames.has(name)),
      quotes: fresh(action.split("\n").flatMap(quoteKeys))
        .map((key) => [...(this.#toolLines.get(key) ?? [])])
        .filter((pairs) => pairs.length > 0),
      errors: [...this.#unseenErrors],
    };
  }
}
