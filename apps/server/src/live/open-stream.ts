import { setTimeout as sleep } from "node:timers/promises";
import type { LiveNews } from "@rb/store/internal";
import { pace } from "@rb/types/internal";
import type * as wire from "@rb/types/wire";
import { streamSSE } from "hono/streaming";
import type { z } from "zod";
import type { Call } from "../http/route.js";
import { framesOf } from "./frames.js";
import type { Subscriber } from "./live-hub.js";

const HEARTBEAT_MS = 5000;
const GATHER_MS = 50;
/** A reader that falls this far behind is cut off. It can connect again, and fetch what it missed. */
const MAX_WAITING_EVENTS = 10_000;

/** The caller's events, until the caller leaves, the key is revoked or the server stops. */
export async function openStream({
  context,
  query,
  scope,
  gate,
  hub,
}: Call<unknown, z.output<typeof wire.streamQuery>>): Promise<Response> {
  const wantsSteps = query.steps !== false;
  const isWanted = ({ run, steps }: LiveNews) =>
    (scope.orgId ?? run.orgId) === run.orgId &&
    (scope.projectId === undefined || scope.projectId === (run.projectId ?? "")) &&
    (query.run_id ?? run.runId) === run.runId &&
    (steps ? wantsSteps : query.runs === true);
  const waiting: LiveNews[] = [];
  let waitingEvents = 0;
  let open = true;
  let wake = () => {};
  const subscriber: Subscriber = {
    wantsSteps,
    take(news) {
      if (!isWanted(news)) return;
      waiting.push(news);
      waitingEvents += news.steps?.length ?? 1;
      if (waitingEvents > MAX_WAITING_EVENTS) hub.leave(subscriber);
      wake();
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
      const due = waiting.splice(0);
      waitingEvents = 0;
      if (!open || !(await stillAllowed())) break;
      if (due.length === 0) await stream.write(": idle\n\n");
      for (const news of due) {
        await pace();
        await stream.write(framesOf(news));
      }
      // What comes meanwhile shares one check of the key.
      await sleep(GATHER_MS);
    }
    hub.leave(subscriber);
  });
}
