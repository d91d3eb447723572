import type { Store } from "@rb/store";
import { forServer } from "@rb/store/internal";

export const SAMPLE_OWNER = { orgId: "acme", projectId: "shop" };

/** Everything in a sample that every release can read. */
export async function contentsOf(store: Store) {
  const view = forServer(store).scoped(SAMPLE_OWNER);
  const runIds = (await store.runs.list()).runs.map(({ runId }) => runId).sort();
  return {
    runs: await Promise.all(runIds.map((runId) => store.readRun(runId))),
    findings: await view.findings.list("my-org/my-repo"),
    patterns: await view.patterns.list(),
    profiles: await view.profiles.list(),
    keys: await store.keys.list(),
  };
}
