import { functionOption } from "@rb/types/internal";
import { z } from "zod";
import { type CallOptions, callOptionsShape, type ModelFunction } from "../calls/call-options.js";
import { MODES, type Mode } from "./trace.js";

/** Gives one issue for each failing test, and none for good code. It throws if the code cannot be run at all. */
export type TestHook = (code: string) => readonly string[] | Promise<readonly string[]>;

export interface EnhanceOptions extends CallOptions {
  /** Rounds of checking and revising. Default 2. */
  maxCycles?: number;
  /** Approaches drafted in decision mode, at the same time. Default 3. */
  branches?: number;
  /** Give the whole `EnhanceResult`, and not only its answer. Default false. */
  returnTrace?: boolean;
  /** Checks code in place of the model's review. */
  testHook?: TestHook;
  /** A second model, for the reviews. It gets only the prompt, and its calls count towards `maxCalls`. */
  critic?: ModelFunction;
  /** Take this path, whatever the classifier says. */
  mode?: Mode;
}

export const enhanceOptionsSchema = z.strictObject({
  ...callOptionsShape,
  maxCycles: z.int().min(1).default(2),
  branches: z.int().min(1).max(100).default(3),
  returnTrace: z.boolean().default(false),
  testHook: functionOption<TestHook>().optional(),
  critic: functionOption<ModelFunction>().optional(),
  mode: z.enum(MODES).optional(),
});

export type EnhanceSettings = z.output<typeof enhanceOptionsSchema>;
