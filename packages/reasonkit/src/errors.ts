import { OptionError, RbError } from "@rb/types";
import { messageOf, parseOptions } from "@rb/types/internal";
import type { z } from "zod";
import type { Trace } from "./enhance/trace.js";

const MARKER = Symbol.for("rb.reasonkit.error");

/** The base of this package's errors. */
export class ReasonKitError extends RbError {
  override name = "ReasonKitError";
  readonly [MARKER] = true;

  static override isInstance(error: unknown): error is ReasonKitError {
    return error instanceof Error && MARKER in error;
  }
}

/** A bad option, prompt, source or protocol. It is thrown before any model call. */
export class ConfigurationError extends ReasonKitError {
  override name = "ConfigurationError";

  static override isInstance(error: unknown): error is ConfigurationError {
    return ReasonKitError.isInstance(error) && error.name === "ConfigurationError";
  }
}

/** A stage that the answer depends on ran out of retries. */
export class ModelCallError extends ReasonKitError {
  override name = "ModelCallError";

  constructor(
    readonly stage: string,
    cause: unknown,
    readonly trace: Trace,
  ) {
    super(`The ${stage} stage failed: ${messageOf(cause)}`, { cause });
  }

  static override isInstance(error: unknown): error is ModelCallError {
    return ReasonKitError.isInstance(error) && error.name === "ModelCallError";
  }
}

/** The run's `signal` was aborted. Its `cause` is the signal's reason. */
export class AbortError extends ReasonKitError {
  override name = "AbortError";

  constructor(
    cause: unknown,
    readonly trace: Trace,
  ) {
    super("The run was aborted.", { cause });
  }

  static override isInstance(error: unknown): error is AbortError {
    return ReasonKitError.isInstance(error) && error.name === "AbortError";
  }
}

export function checkOptions<Schema extends z.ZodType>(schema: Schema, options: unknown): z.output<Schema> {
  try {
    return parseOptions(schema, options);
  } catch (error) {
    throw OptionError.isInstance(error) ? new ConfigurationError(error.message, { cause: error }) : error;
  }
}

export function checkModel(fn: unknown): void {
  if (typeof fn !== "function") throw new ConfigurationError("The model must be a function from a prompt to text.");
}

export function checkPrompt(prompt: unknown): void {
  if (typeof prompt !== "string" || !prompt.trim())
    throw new ConfigurationError("The prompt must be text, and not blank.");
}
