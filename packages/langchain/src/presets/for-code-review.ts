import type { RulePackOptions, RunOptions } from "@rb/core";
import { functionOption, objectOption, parseOptions } from "@rb/types/internal";
import { initChatModel } from "langchain";
import { z } from "zod";
import type { ChatModel } from "../models/describe-model.js";
import type { RbMiddleware } from "./preset-middleware.js";
import { type StandaloneOptions, standaloneMiddleware } from "./standalone.js";

export interface CodeReviewOptions
  extends Omit<RulePackOptions, "pack">,
    StandaloneOptions,
    Pick<RunOptions, "etraceStore" | "etraceMode" | "prSignature" | "tokenSaving"> {
  /** Add cache marks where the provider takes them. Default: true. */
  promptCaching?: boolean;
  /** Rewrites a past review when `etraceMode` is `adapt`: a model, its id, or a function of the prompt. */
  adaptModel?: ChatModel | string | RunOptions["adaptModel"];
}

const schema = z.object({
  promptCaching: z.boolean().optional(),
  adaptModel: z
    .union([z.string(), functionOption(), objectOption<ChatModel>("invoke")], "expected a model, its id or a function")
    .optional(),
});

/** The code-review rules, token saving and early exit, and a hint from a similar past review. */
export function forCodeReview(options: CodeReviewOptions = {}): RbMiddleware {
  parseOptions(schema, options);
  const { onError, prices, promptCaching, adaptModel, etraceStore, etraceMode, prSignature, tokenSaving, ...rules } =
    options;
  return standaloneMiddleware(
    "ReasonBlocksCodeReview",
    "review",
    { onError, prices },
    {
      rules: { ...rules, pack: "code_review" },
      cacheMarks: promptCaching,
      adaptModel: adaptModel ? asFunction(adaptModel) : undefined,
      etraceStore,
      etraceMode,
      prSignature,
      tokenSaving,
    },
  );
}

function asFunction(model: NonNullable<CodeReviewOptions["adaptModel"]>): RunOptions["adaptModel"] {
  if (typeof model === "function") return model;
  return async (prompt) => {
    const instance = typeof model === "string" ? await initChatModel(model) : model;
    // The tag keeps this side call out of the agent's own message stream.
    const reply = await instance.invoke(prompt, { tags: ["nostream"] });
    return typeof reply === "string" ? reply : reply.text;
  };
}
