import { serverOptionsShape } from "@rb/client/internal";
import type { Backend, Records } from "@rb/types";
import { functionOption, objectOption, parseOptions } from "@rb/types/internal";
import { z } from "zod";
import type { ModelPrices } from "../prices/price.js";
import type { Tracer } from "../telemetry/tracer.js";
import { type SteeringOptions, steeringOptionsShape } from "./steering-options.js";

export interface ReasonBlocksOptions extends SteeringOptions {
  /** A key of an rb server, which then is the backend. */
  apiKey?: string;
  /** The server's address. Default: `REASONBLOCKS_BASE_URL`, or else that of a local `rb serve`. */
  baseUrl?: string;
  /** Where runs are kept and patterns come from, such as `openStore()`. It stays yours to close. */
  backend?: Backend;
  /**
   * Where to keep what was sent, such as `openStore().records`, so that any process can carry a conversation on. It
   * holds unmasked tool output. Default: each wrapper's own memory.
   */
  records?: Records;
  /** Send runs and steps to the backend. Default: true. */
  liveStreamingEnabled?: boolean;
  /** Prices by model id. They win over the price library's. */
  prices?: Readonly<Record<string, ModelPrices>>;
  /** Masks more than keys and tokens before a text is stored or sent, or with `all` drops every text. */
  redact?: "all" | ((text: string) => string);
  /** An OpenTelemetry tracer. Each model call becomes a span. */
  tracer?: Tracer;
  /** Put replies and rb's notes in spans. Default: false. */
  traceContent?: boolean;
  /** Hears of every fault that rb got round. Default: one process warning for each distinct message. */
  onError?: (error: unknown) => void;
}

const dollars = z.number().nonnegative();

const schema = z.strictObject({
  ...steeringOptionsShape,
  ...serverOptionsShape,
  backend: z
    .object({
      telemetry: objectOption<Backend["telemetry"]>("send"),
      patterns: objectOption<Backend["patterns"]>("retrieve"),
    })
    .optional(),
  records: objectOption<Records>("find", "read", "append").optional(),
  liveStreamingEnabled: z.boolean().optional(),
  prices: z
    .record(
      z.string(),
      z.strictObject({
        input: dollars,
        output: dollars,
        cacheRead: dollars.optional(),
        cacheWrite: dollars.optional(),
        cacheWrite1h: dollars.optional(),
        contextWindow: z.number().positive().optional(),
      }),
    )
    .optional(),
  redact: z
    .custom((value) => value === "all" || typeof value === "function", 'expected "all" or a function')
    .optional(),
  tracer: objectOption<Tracer>("startSpan").optional(),
  traceContent: z.boolean().optional(),
  onError: functionOption().optional(),
});

export function checkReasonBlocksOptions(options: ReasonBlocksOptions): void {
  parseOptions(schema, options);
}
