import { OptionError } from "@rb/types";
import { functionOption, parseOptions } from "@rb/types/internal";
import { z } from "zod";
import { limitsShape, type RlmLimits, sessionOptionsSchema, type TextModel } from "../options.js";
import { Session } from "../session/session.js";
import { untilAborted } from "../session/until-aborted.js";
import { runLoop } from "./run-loop.js";

export interface RlmOptions extends RlmLimits {
  /** Answers sub-queries. Default: the model itself. */
  subQueryModel?: TextModel;
}

const optionsSchema = z.strictObject({ ...limitsShape, subQueryModel: functionOption<TextModel>().optional() });

/**
 * Turns any prompt-to-text function into one that answers a question about a text of any size.
 *
 * @example
 * const ask = rlm((prompt) => callMyModel(prompt));
 * const answer = await ask("Which error is most common?", await readFile("app.log", "utf8"));
 */
export function rlm(
  model: TextModel,
  options: RlmOptions = {},
): (query: string, context: string, options?: { signal?: AbortSignal }) => Promise<string> {
  if (typeof model !== "function") throw new OptionError("model", "expected a function");
  const { subQueryModel = model, ...limits } = parseOptions(optionsSchema, options);
  const settings = sessionOptionsSchema.parse({ ...limits, subQueryModel, enableFinalSentinel: true });
  return async (query, context, { signal = new AbortController().signal } = {}) => {
    if (typeof query !== "string" || !query.trim()) throw new OptionError("query", "expected text that is not blank");
    const ask = async (prompt: string): Promise<string> => {
      signal.throwIfAborted();
      const reply = await untilAborted(model(prompt, { signal }), signal);
      if (typeof reply !== "string") throw new TypeError("The model must return a string.");
      return reply;
    };
    return runLoop(new Session(settings, runLoop), { query, context, signal, model: ask });
  };
}
