import type * as wire from "@rb/types/wire";
import ky from "ky";
import { useSyncExternalStore } from "react";

const STORAGE_NAME = "rb.key";

interface KeyState {
  readonly key: string | null;
  /** The server turned the last key away. */
  readonly refused: boolean;
}

let state: KeyState = { key: localStorage.getItem(STORAGE_NAME), refused: false };
const listeners = new Set<() => void>();

function show(next: KeyState): void {
  state = next;
  for (const listener of listeners) listener();
}

/** The address and the remembered scope are the last user's, and would hide the next one's data. */
function forgetView(): void {
  sessionStorage.clear();
  history.replaceState(null, "", "/app/");
}

/** Tabs share one key. A tab that was asleep may have missed the news, so each request asks again. */
export function currentKey(): string | null {
  const key = localStorage.getItem(STORAGE_NAME);
  if (key === state.key) return key;
  if (state.key !== null) forgetView();
  show({ key, refused: false });
  return null;
}

export function setKey(key: string | null, refused = false): void {
  if (key === null) localStorage.removeItem(STORAGE_NAME);
  else localStorage.setItem(STORAGE_NAME, key);
  sessionStorage.clear();
  show({ key, refused });
}

const withKey = (key: string) => ({ headers: { authorization: `Bearer ${key}` }, retry: 0 });

export function signOut(): void {
  // The key leaves this browser even if the server cannot hear of it.
  if (state.key) ky.delete("/v1/sessions/current", { ...withKey(state.key), keepalive: true }).catch(() => {});
  forgetView();
  setKey(null);
}

export function onKeyChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useKey = (): KeyState => useSyncExternalStore(onKeyChange, () => state);

/** The link that `rb serve` prints has a key in its fragment. It leaves the address, so that a shared link has none. */
export async function takeKeyFromLink(): Promise<void> {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (!key) return;
  history.replaceState(history.state, "", location.pathname + location.search);
  if (!key.startsWith("rb_link_")) return setKey(key);
  // A link's own key ends with its server. One from a bookmark must not sign out the session that it opened.
  const session = await ky
    .post("/v1/sessions", withKey(key))
    .json<wire.Session>()
    .catch(() => null);
  if (session || state.key === null) setKey(session?.key ?? key);
}
