import type { Client } from "@rb/client";
import type { Scope, Store } from "@rb/store";
import { UsageError } from "../usage-error.js";
import { type StoreFlags, serverOf } from "./store-option.js";

export type OpenedStore = Store | Client;

/** Gives `work` the server or the store that the flags name. Only a command that saves something passes `create`. */
export async function withStore<Result>(
  flags: StoreFlags,
  work: (backend: OpenedStore) => Promise<Result>,
  { create = false } = {},
): Promise<Result> {
  const baseUrl = serverOf(flags);
  const scope = { orgId: flags.org, projectId: flags.project || undefined };
  const isScoped = scope.orgId !== undefined || scope.projectId !== undefined;
  if (!baseUrl) {
    const { withDatabase } = await import("./with-database.js");
    return withDatabase(flags.db, async (store) => work(isScoped ? await scopedStore(store, scope) : store), {
      create,
    });
  }
  const apiKey = process.env.REASONBLOCKS_API_KEY;
  if (!apiKey) throw new UsageError("A server needs a key in REASONBLOCKS_API_KEY. For a local store, pass --db.");
  const client = (await import("@rb/client")).createClient({ apiKey, baseUrl });
  // Telemetry fails quietly, so find a wrong address or key before the work is done.
  const { org_id, project_id } = await client.me();
  // The key's own scope would win, and the work would be done somewhere else.
  if (org_id !== null && org_id !== (flags.org ?? org_id))
    throw new UsageError(`The key in REASONBLOCKS_API_KEY is for the organisation ${org_id}, not ${flags.org}.`);
  if (project_id !== null && project_id !== (flags.project ?? project_id))
    throw new UsageError(`The key in REASONBLOCKS_API_KEY is held to the project ${project_id}.`);
  return work(client.scoped(scope));
}

async function scopedStore(store: Store, scope: Scope): Promise<Store> {
  const { forServer, inOneOrganisation } = await import("@rb/store/internal");
  return { ...store, ...store.scoped(await inOneOrganisation(forServer(store), scope)) };
}
