import type { Telemetry } from "@rb/types";
import * as wire from "@rb/types/wire";
import { ApiError } from "./api-error.js";
import { bodyOf, inBodies } from "./in-bodies.js";
import type { Request } from "./make-request.js";

/** Answers that blame what a body holds, or its size. */
const BAD_BODY = new Set<number | undefined>([400, 413, 422]);

/** A batch holds the events of many runs, so one that the server refuses must not cost the others. */
export function remoteTelemetry(request: Request): Telemetry {
  /** Halves a refused batch until the events at fault stand alone, and gives an error for each of those. */
  async function store(batch: readonly string[]): Promise<ApiError[]> {
    try {
      // The core's queue tries again after any other failure.
      await request("post", "monitor/events", wire.done, { body: bodyOf("events", batch), once: true });
      return [];
    } catch (error) {
      if (!ApiError.isInstance(error) || !BAD_BODY.has(error.status)) throw error;
      if (batch.length === 1) return [error];
      const half = Math.ceil(batch.length / 2);
      return [...(await store(batch.slice(0, half))), ...(await store(batch.slice(half)))];
    }
  }

  return {
    async send(events) {
      const refusals: ApiError[] = [];
      for (const batch of inBodies(events)) refusals.push(...(await store(batch)));
      const [first] = refusals;
      if (first) throw Object.assign(first, { refusedEvents: refusals.length });
    },
  };
}
