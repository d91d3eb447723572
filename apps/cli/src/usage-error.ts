/** The command was called wrongly. It exits with 2, where any other error exits with 1. */
export class UsageError extends Error {
  override name = "UsageError";
}
