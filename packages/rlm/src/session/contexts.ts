import { preview } from "@rb/text";
import { countLines } from "../text/lines.js";
import { type Context, contextIdSchema } from "./memory-pack.js";

export const DEFAULT_CONTEXT = "default";

/** Named texts, within one limit on their total size. */
export class Contexts {
  readonly #byId = new Map<string, Context>();
  #chars = 0;

  constructor(private readonly maxChars: number) {}

  get room(): number {
    return this.maxChars - this.#chars;
  }

  all(): Context[] {
    return [...this.#byId.values()].map((context) => ({ ...context }));
  }

  has(id: string): boolean {
    return this.#byId.has(id);
  }

  get(id: string): Context {
    const context = this.#byId.get(id);
    if (context) return context;
    const known = preview([...this.#byId.keys()].join(", "), 500);
    throw new Error(`There is no context "${id}". ${known ? `Loaded: ${known}.` : "None is loaded."}`);
  }

  /** Code can run before anything is loaded. After that, a missing context is a slip that must not read as empty. */
  textOrBlank(id: string): string {
    return id === DEFAULT_CONTEXT && this.#byId.size === 0 ? "" : this.get(id).text;
  }

  set(context: Context): void {
    if (!contextIdSchema.safeParse(context.id).success) throw new Error("A context's id has 1 to 200 characters.");
    if (typeof context.text !== "string") throw new TypeError("A context must be a string.");
    const growth = context.text.length - (this.#byId.get(context.id)?.text.length ?? 0);
    if (growth > this.room) {
      throw new Error(
        `The contexts would pass their limit of ${this.maxChars} characters. Replace one that is done with.`,
      );
    }
    this.#chars += growth;
    this.#byId.set(context.id, context);
  }

  append(id: string, text: string): void {
    const context = this.#byId.get(id) ?? { id, source: "code", text: "" };
    this.set({ ...context, text: context.text + text });
  }

  describe(id: string): string {
    const { text, source } = this.get(id);
    return `context "${id}": ${text.length} characters, ${countLines(text)} lines, from ${source}.`;
  }
}
