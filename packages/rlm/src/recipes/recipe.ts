import { messageOf } from "@rb/types/internal";
import { z } from "zod";
import { DEFAULT_CONTEXT } from "../session/contexts.js";
import { MAX_CONTEXT_LINES, MAX_HITS } from "../text/search-lines.js";
import { toRegExp } from "../text/to-regexp.js";

/** The name under which steps find the context. */
export const WHOLE_CONTEXT = "ctx";

const name = z.string().min(1);
const count = z.int().min(0);
const pattern = z.string().superRefine((source, context) => {
  try {
    toRegExp(source, "");
  } catch (error) {
    context.addIssue(messageOf(error));
  }
});

const step = <Op extends string, Shape extends z.ZodRawShape>(op: Op, shape: Shape) =>
  z.strictObject({ op: z.literal(op), input: name.optional(), store: name.optional(), ...shape });

const stepSchema = z.discriminatedUnion("op", [
  step("search", {
    pattern,
    context_lines: count.max(MAX_CONTEXT_LINES).default(0),
    max_results: count.min(1).max(MAX_HITS).default(20),
  }),
  step("peek", { start: count.default(0), end: count.optional() }),
  step("lines", { start: count.min(1).default(1), end: count.optional() }),
  step("take", { count }),
  step("chunk", { chunk_size: count.min(2), overlap: count.default(0) }).refine(
    ({ chunk_size, overlap }) => overlap * 4 <= chunk_size,
    "overlap can be at most a quarter of chunk_size",
  ),
  step("filter", { pattern: pattern.optional(), contains: z.string().optional() }).refine(
    ({ pattern, contains }) => (pattern ?? contains) !== undefined,
    "filter needs pattern or contains",
  ),
  step("sub_query", { prompt: name }),
  step("map_sub_query", { prompt: name, limit: count.optional() }),
  step("aggregate", { prompt: name }),
  step("assign", { name }),
  step("load", { name }),
  step("finalize", {}),
]);

const recipeSchema = z.strictObject({
  version: z.literal(1).default(1),
  context_id: z.string().default(DEFAULT_CONTEXT),
  budget: z.strictObject({ max_steps: count.default(100), max_sub_queries: count.default(20) }).prefault({}),
  steps: z.array(stepSchema).min(1),
});

export type Recipe = z.output<typeof recipeSchema>;
export type Step = Recipe["steps"][number];

/** Throws an error that lists what is wrong, step by step. */
export function parseRecipe(value: unknown): Recipe {
  const parsed = recipeSchema.safeParse(value);
  const problems = parsed.success
    ? flowProblems(parsed.data)
    : parsed.error.issues.map(({ path: [first, index, ...rest], message }) => {
        const where = typeof index === "number" ? [`step ${index + 1}`, ...rest] : [first ?? "recipe", index];
        return `${where.filter(Boolean).join(" ")}: ${message}`;
      });
  if (parsed.success && problems.length === 0) return parsed.data;
  throw new Error(`The recipe is not valid:\n${problems.slice(0, 20).join("\n")}`);
}

function flowProblems({ steps, budget }: Recipe): string[] {
  if (steps.length > budget.max_steps) return [`${steps.length} steps are more than max_steps (${budget.max_steps})`];
  const stored = new Set<string | undefined>([WHOLE_CONTEXT, undefined]);
  return steps.flatMap((step, index) => {
    const missing = [step.input, step.op === "load" ? step.name : undefined].filter((name) => !stored.has(name));
    stored.add(step.store).add(step.op === "assign" ? step.name : undefined);
    const misplaced = step.op === "finalize" && index < steps.length - 1 ? ["finalize must be the last step"] : [];
    return [...missing.map((name) => `no earlier step stores "${name}"`), ...misplaced].map(
      (problem) => `step ${index + 1}: ${problem}`,
    );
  });
}
