import { RbError } from "@rb/types";

/** A request to an rb server failed. */
export class ApiError extends RbError {
  override name = "ApiError";
  /** The answer's HTTP status. Undefined when there was no answer. */
  readonly status: number | undefined;
  /** From `telemetry.send`: the server refused this many events, and stored the rest. */
  declare readonly refusedEvents?: number;

  constructor(message: string, status?: number, options?: ErrorOptions) {
    super(message, options);
    this.status = status;
  }

  static override isInstance(error: unknown): error is ApiError {
    return RbError.isInstance(error) && error.name === "ApiError";
  }
}
