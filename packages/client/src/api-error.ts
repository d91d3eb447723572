import { RbError } from "@rb/types";

/** A request to an rb server failed. */
export class ApiError extends RbError {
  override name = "ApiError";
  /** The answer's HTTP status. Undefined when there was no answer. */
  readonly status: number | undefined;

  constructor(message: string, status?: number, options?: ErrorOptions) {
    super(message, options);
    this.status = status;
  }

  static override isInstance(error: unknown): error is ApiError {
    return RbError.isInstance(error) && error.name === "ApiError";
  }
}
