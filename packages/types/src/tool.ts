import type { z } from "zod";

export interface ToolContext {
  readonly signal?: AbortSignal;
  /** The conversation that made the call, where the framework says. */
  readonly threadId?: string;
}

/** A tool, defined once. Each adapter has one function that turns any of these into its framework's. */
export interface Tool<Input extends z.ZodObject = z.ZodObject> {
  readonly name: string;
  readonly description: string;
  readonly input: Input;
  /** Takes input that `input` has parsed. An adapter gives a thrown error back to the model as text. */
  run(input: z.output<Input>, context?: ToolContext): string | Promise<string>;
}

/** Infers `run`'s argument from `input`. */
export const defineTool = <Input extends z.ZodObject>(tool: Tool<Input>): Tool<Input> => tool;
