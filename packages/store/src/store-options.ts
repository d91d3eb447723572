import { functionOption } from "@rb/types/internal";
import { z } from "zod";

/** Answers a prompt with text. It should give up when `signal` aborts. */
export type DistillModel = (prompt: string, options: { signal: AbortSignal }) => Promise<string>;

export interface StoreOptions {
  /** Puts each lesson in better words, or drops it. With none, lessons are quoted from the run. */
  readonly distillModel?: DistillModel;
  /** Hears of faults in background work. By default each is a process warning. */
  readonly onError?: (error: unknown) => void;
}

export const storeOptionsSchema = z.strictObject({
  distillModel: functionOption<DistillModel>().optional(),
  onError: functionOption<(error: unknown) => void>().optional(),
});
