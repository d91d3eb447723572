import type { LiveNews } from "@rb/store/internal";
import { snakeCased } from "@rb/types/internal";
import type * as wire from "@rb/types/wire";
import { listedRun } from "../routes/wire-run.js";

const frame = (event: string, data: object) => `event: ${event}\ndata: ${JSON.stringify(data)}\n\n`;

function textOf({ run, steps }: LiveNews): string {
  if (!steps) return frame("run", listedRun(run));
  const owner = { run_id: run.runId, org_id: run.orgId, project_id: run.projectId };
  const events = steps.map(
    (step): wire.StepEvent => ({ ...owner, step_index: step.step, total_score: step.composite, ...snakeCased(step) }),
  );
  return events.map((data) => frame("step", data)).join("");
}

const encoded = new WeakMap<LiveNews, Uint8Array>();

/** The news as server-sent events. However many streams carry it, they share one copy. */
export function framesOf(news: LiveNews): Uint8Array {
  const bytes = encoded.get(news) ?? Buffer.from(textOf(news));
  encoded.set(news, bytes);
  return bytes;
}
