import { defineTool } from "@rb/types";
import { z } from "zod";
import type { ModelFunction } from "../calls/call-options.js";
import { checkModel, checkOptions } from "../errors.js";
import { think } from "./think.js";
import { type ThinkOptions, thinkOptionsSchema } from "./think-options.js";

/**
 * The `reasonkit_think` tool, which lets an agent run `think` in its own process. `options.profile` is the profile
 * for calls that name none. The agent chooses only the question and the profile, never a source or a file.
 *
 * @example
 * const thinkTool = makeThinkTool(callMyModel);
 * console.log(await thinkTool.run({ query: "Do we need a queue?", profile: "quick" }));
 */
export function makeThinkTool(fn: ModelFunction, options: Omit<ThinkOptions, "tools"> = {}) {
  checkModel(fn);
  const { profile = "quick", ...settings } = checkOptions(thinkOptionsSchema, options);
  return defineTool({
    name: "reasonkit_think",
    description:
      "Reasons through a hard question in recorded steps, and returns an answer with the findings behind it. " +
      "It takes six or more model calls, so keep it for decisions and doubtful claims.",
    input: z.object({
      query: z.string().min(1).describe("The question, with all the context needed to answer it."),
      profile: z.string().default(profile).describe("quick, balanced, deep, scientific, paranoid or decide."),
    }),
    async run(input, context) {
      const signal = AbortSignal.any([settings.signal, context?.signal].filter((it) => it !== undefined));
      const result = await think(fn, input.query, { ...settings, profile: input.profile ?? profile, signal });
      const { success, answer, confidence, confidence_source, error, data } = result;
      const steps = result.steps.map((step) => ({ step_id: step.step_id, success: step.success }));
      return JSON.stringify({ success, answer, confidence, confidence_source, error, steps, findings: data });
    },
  });
}
