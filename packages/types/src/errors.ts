const MARKER = Symbol.for("rb.error");

/** The base of rb's own errors. `isInstance` also holds across two installed copies of a package. */
export class RbError extends Error {
  override name = "RbError";
  readonly [MARKER] = true;

  static isInstance(error: unknown): error is RbError {
    return error instanceof Error && MARKER in error;
  }
}

/** A bad option, thrown when the object is made. */
export class OptionError extends RbError {
  override name = "OptionError";
  readonly option: string;

  constructor(option: string, problem: string) {
    super(`Invalid option "${option}": ${problem}`);
    this.option = option;
  }

  static override isInstance(error: unknown): error is OptionError {
    return RbError.isInstance(error) && error.name === "OptionError";
  }
}

/** The one-line cause of anything thrown. */
export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
