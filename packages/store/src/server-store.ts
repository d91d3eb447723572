import type { ServerKeys } from "./keys/stored-keys.js";
import type { Watcher } from "./live/watch-changes.js";
import type { StoredProfiles } from "./profiles/stored-profiles.js";
import type { ServerRuns } from "./runs/server-runs.js";
import type { Scope } from "./scope.js";
import type { Store, StoreView } from "./store.js";

export interface ServerView extends StoreView {
  readonly runs: ServerRuns;
  readonly profiles: StoredProfiles;
}

/** Every store has these too. Only rb's server uses them, so they are no part of the public type. */
export interface ServerStore extends Store {
  readonly keys: ServerKeys;
  scoped(scope: Scope): ServerView;
  /** Hears of every tenant's new steps and changed runs, whichever process stores them. Resolves to a way to stop. */
  watch(watcher: Watcher): Promise<() => void>;
  /** Rejects if the database does not answer. */
  ping(): Promise<void>;
}

export const forServer = (store: Store): ServerStore => store as ServerStore;
