import type { PatternSource } from "../patterns/pattern-source.js";
import type { PriceBook } from "../prices/price-book.js";
import type { Redactor } from "../telemetry/redactor.js";
import type { TelemetryQueue } from "../telemetry/telemetry-queue.js";
import type { Tracer } from "../telemetry/tracer.js";

/** What all the runs of one `ReasonBlocks` share. */
export interface Services {
  readonly prices: PriceBook;
  readonly patterns: PatternSource | undefined;
  readonly queue: TelemetryQueue | undefined;
  readonly redact: Redactor;
  readonly tracer: Tracer | undefined;
  readonly traceContent: boolean;
  /** Never throws. */
  readonly onError: (error: unknown) => void;
}

export const DEFAULT_CLOSE_MS = 5000;
