import { useSyncExternalStore } from "react";

const STORAGE_NAME = "rb.key";

interface KeyState {
  readonly key: string | null;
  /** The server turned the last key away. */
  readonly refused: boolean;
}

let state: KeyState = { key: localStorage.getItem(STORAGE_NAME), refused: false };
const listeners = new Set<() => void>();

export const currentKey = (): string | null => state.key;

export function setKey(key: string | null, refused = false): void {
  if (key === null) localStorage.removeItem(STORAGE_NAME);
  else localStorage.setItem(STORAGE_NAME, key);
  state = { key, refused };
  for (const listener of listeners) listener();
}

export function onKeyChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useKey = (): KeyState => useSyncExternalStore(onKeyChange, () => state);

/** The link that `rb serve` prints has a key in its fragment. It leaves the address, so that a shared link has none. */
export function takeKeyFromLink(): void {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (!key) return;
  history.replaceState(history.state, "", location.pathname + location.search);
  setKey(key);
}
