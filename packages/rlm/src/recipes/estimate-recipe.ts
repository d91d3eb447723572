import { countLines } from "../text/lines.js";
import { type Recipe, type Step, WHOLE_CONTEXT } from "./recipe.js";

/** Upper bounds on a value. They are infinite once a model's reply, whose length is unknown, is in it. */
interface Size {
  readonly items: number;
  readonly chars: number;
}

function sizeAfter(step: Step, { items, chars }: Size): Size {
  switch (step.op) {
    case "search":
      return { items: step.max_results, chars: step.max_results * (2 * step.context_lines + 1) * 401 };
    case "peek": {
      const kept = Math.max(0, Math.min(chars, step.end ?? chars) - step.start);
      return { items: kept, chars: kept };
    }
    case "lines":
      return { items: Math.max(0, Math.min(chars, step.end ?? chars) - step.start + 1), chars };
    case "take":
      return { items: Math.min(items, step.count), chars };
    case "chunk": {
      // A chunk that ends at a line break may be only half full.
      const count = chars <= step.chunk_size ? 1 : Math.ceil(chars / (step.chunk_size / 2 - step.overlap));
      return { items: count, chars: chars + count * (step.overlap + 1) };
    }
    case "map_sub_query":
      return { items: Math.min(items, step.limit ?? items), chars: Infinity };
    case "sub_query":
    case "aggregate":
      return { items: Infinity, chars: Infinity };
    default:
      return { items, chars };
  }
}

/** The most sub-queries that a recipe can ask for on `text`. */
export function mostSubQueries({ steps }: Recipe, text: string): number {
  let size: Size = { items: countLines(text), chars: text.length };
  const stored = new Map<string | undefined, Size>([[WHOLE_CONTEXT, size]]);
  let subQueries = 0;
  for (const step of steps) {
    size = sizeAfter(step, stored.get(step.op === "load" ? step.name : step.input) ?? size);
    if (step.op === "map_sub_query") subQueries += size.items;
    if (step.op === "sub_query" || step.op === "aggregate") subQueries++;
    for (const name of [step.store, step.op === "assign" && step.name]) if (name) stored.set(name, size);
  }
  return subQueries;
}
