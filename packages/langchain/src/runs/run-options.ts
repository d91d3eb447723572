import type { ReasonBlocks, RunOptions } from "@rb/core";
import { OptionError } from "@rb/types";
import type { Runtime } from "langchain";
import { Router, type RoutingOptions } from "../models/router.js";

/** A run's options. There is no `resume`: the history itself carries the run. */
export interface LangchainRunOptions extends Omit<RunOptions, "modelRouting" | "resume">, RoutingOptions {}

/** What `invoke` was given for this run. */
export interface RunRuntime<Context = unknown> extends Pick<Runtime, "configurable" | "store"> {
  readonly context: Context;
}

/** Options for every run, or a function that gives each run its own. */
export type PerRun<Options, Context = unknown> = Options | ((runtime: RunRuntime<Context>) => Options);

/** Checks options, and parts those for the core from those for LangChain. */
export function splitOptions(rb: ReasonBlocks, { modelFactory, ...options }: LangchainRunOptions) {
  if ("resume" in options) throw new OptionError("resume", "pass the run's messages instead, which carry its record");
  const router = new Router({ modelFactory, modelRouting: options.modelRouting });
  const core: RunOptions = { ...options, framework: options.framework ?? "langchain", modelRouting: router.ids };
  rb.checkRunOptions(core);
  return { core, router };
}
