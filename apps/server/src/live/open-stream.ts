import type { LiveEvent } from "@rb/store/internal";
import { snakeCased } from "@rb/types/internal";
import type * as wire from "@rb/types/wire";
import { streamSSE } from "hono/streaming";
import type { z } from "zod";
import type { Call } from "../http/route.js";
import { listedRun } from "../routes/wire-run.js";
import type { Subscriber } from "./live-hub.js";

const HEARTBEAT_MS = 5000;
/** A reader that falls this far behind is cut off. It can connect again, and fetch what it missed. */
const MAX_WAITING_EVENTS = 10_000;

function frameOf({ run, step }: LiveEvent): string {
  if (!step) return `event: run\ndata: ${JSON.stringify(listedRun(run))}\n\n`;
  const owner = { run_id: run.runId, org_id: run.orgId, project_id: run.projectId };
  const data: wire.StepEvent = {
    ...owner,
    step_index: step.step,
    total_score: step.composite,
    ...snakeCased(step),
  };
  return `event: step\ndata: ${JSON.stringify(data)}\n\n`;
}

/** The caller's events, until the caller leaves, the key is revoked or the server stops. */
export async function openStream({
  context,
  query,
  scope,
  gate,
  hub,
}: Call<unknown, z.output<typeof wire.streamQuery>>): Promise<Response> {
  const isWanted = ({ run, step }: LiveEvent) =>
    (scope.orgId ?? run.orgId) === run.orgId &&
    (scope.projectId ?? run.projectId) === run.projectId &&
    (query.run_id ?? run.runId) === run.runId &&
    (step !== undefined || query.runs === true);
  const waiting: LiveEvent[] = [];
  let open = true;
  let wake = () => {};
  const subscriber: Subscriber = {
    take(events) {
      for (const event of events) if (isWanted(event)) waiting.push(event);
      if (waiting.length > MAX_WAITING_EVENTS) hub.leave(subscriber);
      if (waiting.length > 0) wake();
    },
    end() {
      open = false;
      waiting.length = 0;
      wake();
    },
  };
  const pause = () =>
    new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, HEARTBEAT_MS);
      wake = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  const stillAllowed = () =>
    gate.identify(context.req.header("authorization")).then(
      () => true,
      () => false,
    );

  const { signal } = context.req.raw;
  await hub.join(subscriber);
  // A HEAD request never reads the stream, and a caller may have left meanwhile.
  if (signal.aborted || context.req.method === "HEAD") hub.leave(subscriber);
  context.header("x-accel-buffering", "no");
  return streamSSE(context, async (stream) => {
    stream.onAbort(() => hub.leave(subscriber));
    await stream.writeSSE({ event: "ready", data: "{}" });
    while (open) {
      if (waiting.length === 0) await pause();
      const events = waiting.splice(0);
      if (!open || !(await stillAllowed())) break;
      await stream.write(events.map(frameOf).join("") || ": idle\n\n");
    }
    hub.leave(subscriber);
  });
}
