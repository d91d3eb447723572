import { head, tail } from "@rb/text";
import { messageOf } from "@rb/types/internal";
import type { Session } from "../session/session.js";
import { eachChunk } from "../text/chunks.js";
import { collect } from "../text/collect.js";
import { eachLine, sliceLines } from "../text/lines.js";
import { type Recipe, type Step, WHOLE_CONTEXT } from "./recipe.js";

/** What passes from step to step. A step that wants text joins a list; one that wants a list splits text into lines. */
type Value = string | readonly string[];

const textOf = (value: Value): string => (typeof value === "string" ? value : value.join("\n"));
const listOf = (value: Value): readonly string[] =>
  typeof value === "string" ? collect(eachLine(value), ({ text }) => text) : value;
const numbered = (items: readonly string[]): string => items.map((item, at) => `(${at + 1}) ${item}`).join("\n");

/** One run of a recipe, with its stored values and what is left of its budget. */
class RecipeRun {
  readonly notes: string[] = [];
  readonly #stored = new Map<string, Value>();
  subQueries = 0;

  constructor(
    private readonly session: Session,
    private readonly recipe: Recipe,
    private readonly signal: AbortSignal,
  ) {}

  async run(): Promise<Value> {
    let value: Value = this.session.contexts.get(this.recipe.context_id).text;
    this.#stored.set(WHOLE_CONTEXT, value);
    for (const [index, step] of this.recipe.steps.entries()) {
      try {
        value = await this.#apply(step, this.#stored.get(step.input ?? "") ?? value);
        this.#checkSize(value);
      } catch (error) {
        throw new Error(`Step ${index + 1} (${step.op}) failed: ${messageOf(error)}`);
      }
      if (step.store) this.#stored.set(step.store, value);
    }
    return value;
  }

  /** Overlapping chunks grow a value, and enough such steps would use up the host's memory. */
  #checkSize(value: Value): void {
    const { maxContextChars } = this.session.settings;
    const chars = typeof value === "string" ? value.length : value.reduce((sum, item) => sum + item.length, 0);
    if (chars > maxContextChars) throw new Error(`its result is over ${maxContextChars} characters.`);
  }

  async #apply(step: Step, input: Value): Promise<Value> {
    switch (step.op) {
      case "search":
        return this.#search(step, textOf(input));
      case "peek": {
        const text = textOf(input);
        return head(tail(text, text.length - step.start), (step.end ?? text.length) - step.start);
      }
      case "lines":
        return sliceLines(textOf(input), step.start, step.end);
      case "take":
        return typeof input === "string" ? listOf(sliceLines(input, 1, step.count)) : input.slice(0, step.count);
      case "chunk":
        return collect(eachChunk(textOf(input), step.chunk_size, step.overlap), ({ text }) => text);
      case "filter": {
        const items = listOf(input).filter((item) => item.includes(step.contains ?? ""));
        return step.pattern === undefined ? items : this.session.scan("keep", "", [items, step.pattern], this.signal);
      }
      case "sub_query":
        return textOf(await this.#ask(step.prompt, [textOf(input)]));
      case "map_sub_query":
        return this.#ask(step.prompt, listOf(input).slice(0, step.limit));
      case "aggregate":
        return textOf(await this.#ask(step.prompt, [typeof input === "string" ? input : numbered(input)]));
      case "assign":
        this.#stored.set(step.name, input);
        return input;
      case "load":
        return this.#stored.get(step.name) as Value;
      case "finalize":
        return input;
    }
  }

  async #search({ pattern, context_lines, max_results }: Step & { op: "search" }, text: string): Promise<Value> {
    const { session, signal } = this;
    const contextId = this.recipe.context_id;
    const { total, hits } = await session.scan("search", text, [pattern, "", context_lines, max_results], signal);
    if (total > hits.length) this.notes.push(`A search kept ${hits.length} of ${total} matching lines (max_results).`);
    if (text === session.contexts.get(contextId).text) {
      for (const { line, text: snippet } of hits.slice(0, 20)) {
        session.notebook.addEvidence({ contextId, source: "recipe", pattern: head(pattern, 400), line, snippet });
      }
    }
    return hits.map(({ before, text, after }) => [...before, text, ...after].join("\n"));
  }

  #ask(prompt: string, slices: readonly string[]): Promise<string[]> {
    const left = Math.min(this.recipe.budget.max_sub_queries - this.subQueries, this.session.budget.left);
    if (slices.length > left) {
      throw new Error(`it needs ${slices.length} sub-queries, and the budget has ${left} left. None of them was sent.`);
    }
    this.subQueries += slices.length;
    return Promise.all(slices.map((slice) => this.session.subQuery(prompt, slice, this.signal)));
  }
}

/** Runs a recipe, and gives its last value under a line that says what it took. */
export async function runRecipe(session: Session, recipe: Recipe, outer?: AbortSignal): Promise<string> {
  // When one sub-query fails, the rest are not paid for.
  const ended = new AbortController();
  const signal = outer ? AbortSignal.any([outer, ended.signal]) : ended.signal;
  const run = new RecipeRun(session, recipe, signal);
  const value = await run.run().finally(() => ended.abort());
  const size = typeof value === "string" ? `${value.length} characters` : `${value.length} items`;
  const summary = `Ran ${recipe.steps.length} steps and ${run.subQueries} sub-queries. The result has ${size}.`;
  return [summary, ...run.notes, typeof value === "string" ? value : numbered(value)].join("\n");
}
