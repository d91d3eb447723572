import { z } from "zod";
import { mostSubQueries } from "../recipes/estimate-recipe.js";
import { RECIPE_OPS } from "../recipes/ops.js";
import { parseRecipe } from "../recipes/recipe.js";
import { runRecipe } from "../recipes/run-recipe.js";
import { describeExecution } from "../session/describe-execution.js";
import { context_id, sessionTool } from "./session-tool.js";

const MAX_RECIPE_CHARS = 1_000_000;
const text = z.string().optional();
const number = z.number().optional();

/** One flat shape for all steps, since providers differ on unions. `parseRecipe` then checks each step's own fields. */
const input = z.object({
  recipe: z.strictObject({
    version: number,
    context_id: text,
    budget: z.strictObject({ max_steps: number, max_sub_queries: number }).optional(),
    steps: z.array(
      z.strictObject({
        op: z.enum(RECIPE_OPS),
        ...{ input: text, store: text, name: text, prompt: text, pattern: text, contains: text },
        ...{ start: number, end: number, count: number, limit: number, chunk_size: number, overlap: number },
        ...{ context_lines: number, max_results: number },
      }),
    ),
  }),
});

export const recipeTools = [
  sessionTool({
    name: "run_recipe",
    profile: "full",
    description: `Run a pipeline on a context. Each step takes the value of the one before (at first the context), or the stored value named by its input ("ctx" is the context), and can store its own. Ops: search(pattern, context_lines, max_results=20), peek(start, end), lines(start, end), take(count), chunk(chunk_size, overlap), filter(pattern or contains), sub_query(prompt), map_sub_query(prompt, limit) for each item, aggregate(prompt) over all items, assign(name), load(name), finalize. budget.max_sub_queries defaults to 20.`,
    input,
    run: (session, { recipe }, signal) => runRecipe(session, parseRecipe(recipe), signal),
  }),
  sessionTool({
    name: "validate_recipe",
    profile: "full",
    description: "Check a recipe without running it.",
    input,
    run: (_session, { recipe }) => `The recipe is valid: ${JSON.stringify(parseRecipe(recipe))}`,
  }),
  sessionTool({
    name: "estimate_recipe",
    profile: "full",
    description: "Work out the most sub-queries that a recipe can make, without running it.",
    input,
    run(session, input) {
      const recipe = parseRecipe(input.recipe);
      const most = mostSubQueries(recipe, session.contexts.get(recipe.context_id).text);
      const allowed = Math.min(recipe.budget.max_sub_queries, session.budget.left);
      const verdict = most <= allowed ? "It fits." : "It may not fit: add a take step or a limit.";
      const bound = Number.isFinite(most) ? `at most ${most}` : "an unknown number of";
      return `${recipe.steps.length} steps and ${bound} sub-queries, of ${allowed} allowed. ${verdict}`;
    },
  }),
  sessionTool({
    name: "run_recipe_code",
    profile: "full",
    description:
      "Run REPL code whose last expression is a recipe, then run that. Write an object, or chain ops: recipe({budget}).search({pattern}).take({count: 5}).",
    input: z.object({ code: z.string(), context_id }),
    async run(session, { code, context_id }, signal) {
      const execution = await session.exec(context_id, code, signal, MAX_RECIPE_CHARS);
      if (execution.error !== undefined) throw new Error(describeExecution(execution, session.settings.maxOutputChars));
      let built: object;
      try {
        built = JSON.parse(execution.value ?? "");
      } catch {
        throw new Error("The code's last expression must be a recipe.");
      }
      return runRecipe(session, parseRecipe({ context_id, ...built }), signal);
    },
  }),
];
