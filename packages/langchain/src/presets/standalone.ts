import { ReasonBlocks, type ReasonBlocksOptions } from "@rb/core";
import { OptionError } from "@rb/types";
import { makePreset, type Preset } from "../runs/preset.js";
import type { LangchainRunOptions } from "../runs/run-options.js";
import { presetMiddleware, type RbMiddleware } from "./preset-middleware.js";

/** For a middleware that is used without `rbMiddleware`. In a stack with it, its `ReasonBlocks` has these. */
export type StandaloneOptions = Pick<ReasonBlocksOptions, "onError" | "prices">;

/** A preset that needs no `ReasonBlocks` from the user. A bad option is named as the user wrote it, without its group. */
export function standaloneMiddleware(
  name: string,
  kind: Preset["kind"],
  own: StandaloneOptions,
  options: LangchainRunOptions,
): RbMiddleware {
  try {
    return presetMiddleware(name, makePreset(kind, new ReasonBlocks(own), options));
  } catch (error) {
    if (!OptionError.isInstance(error)) throw error;
    const option = error.option.replace(/^(tokenSaving|rules)\./, "");
    throw new OptionError(option, error.message.slice(error.message.indexOf('": ') + 3));
  }
}
