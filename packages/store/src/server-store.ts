import type * as wire from "@rb/types/wire";
import type { ServerExperiments } from "./experiments/stored-experiments.js";
import type { ServerFindings } from "./findings/stored-findings.js";
import type { ServerKeys } from "./keys/stored-keys.js";
import type { StoredSessions } from "./keys/stored-sessions.js";
import type { Watcher } from "./live/watch-changes.js";
import type { StoredProfiles } from "./profiles/stored-profiles.js";
import type { ServerRuns } from "./runs/server-runs.js";
import { type Access, AmbiguousError, DEFAULT_ORG, type Scope } from "./scope.js";
import type { Store, StoreView } from "./store.js";

export interface ServerView extends StoreView {
  readonly runs: ServerRuns;
  readonly experiments: ServerExperiments;
  readonly findings: ServerFindings;
  readonly profiles: StoredProfiles;
  /** Each organisation and project in scope that has any data or key. */
  owners(): Promise<wire.Owner[]>;
}

/** Every store has these too. Only rb's server uses them, so they are no part of the public type. */
export interface ServerStore extends Store {
  readonly keys: ServerKeys;
  readonly sessions: StoredSessions;
  scoped(scope: Scope): ServerView;
  /** `scoped`, for a scope that has been checked. */
  viewFor(access: Access): ServerView;
  /** Hears of every tenant's new steps and changed runs, whichever process stores them. Resolves to a way to stop. */
  watch(watcher: Watcher): Promise<() => void>;
  /** Rejects if the database does not answer. */
  ping(): Promise<void>;
}

export const forServer = (store: Store): ServerStore => store as ServerStore;

/** Whoever names only a project means the organisation that has it, and else the default one. */
export async function inOneOrganisation(store: ServerStore, scope: Access): Promise<Access> {
  if (scope.orgId !== undefined || !scope.projectId) return scope;
  const owners = await store.viewFor(scope).owners();
  if (owners.some(({ org_id }) => org_id === DEFAULT_ORG)) return scope;
  if (owners.length > 1) throw new AmbiguousError(`The project "${scope.projectId}"`, owners);
  return { ...scope, orgId: owners[0]?.org_id };
}
