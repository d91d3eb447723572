import { hash } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import { SESSION_PREFIX } from "@rb/store/internal";
import type * as wire from "@rb/types/wire";
import { TokenBucket } from "limiter";
import { ApiError } from "../http/api-error.js";
import type { Settings } from "../server-options.js";

export interface Gate {
  /** Whose key an `Authorization` header holds. Stored keys are looked up each time, so a revocation holds at once. */
  identify(authorization: string | undefined): Promise<wire.Caller>;
  /** Trades the sign-in link's key for one that outlasts a restart. */
  openSession(authorization: string | undefined): Promise<string>;
  /** Does nothing for any other kind of key. */
  closeSession(authorization: string | undefined): Promise<void>;
  /** Throws when the caller is over the rate limit. */
  charge(caller: wire.Caller): void;
}

const unknownCaller = (detail: string) => new ApiError(401, detail, { "www-authenticate": "Bearer" });

const keyIn = (authorization = "") => /^Bearer +(\S+)$/i.exec(authorization)?.[1] ?? "";

const admin = (key_id: string, kind: "admin" | "link"): wire.Caller => ({
  key_id,
  kind,
  name: null,
  org_id: null,
  project_id: null,
});

export function makeGate({ store, adminKeys, ratePerSecond, rateBurst }: Settings, linkKey: string | null): Gate {
  // Keys are compared by hash, so the time that a look-up takes says nothing of them.
  const admins = new Map<string, wire.Caller>();
  for (const [index, key] of adminKeys.entries()) admins.set(hash("sha256", key), admin(`admin_${index + 1}`, "admin"));
  if (linkKey) admins.set(hash("sha256", linkKey), admin("link", "link"));
  const buckets = new Map<string, TokenBucket>();
  const lookUps = new Map<string, Promise<wire.Caller | null>>();

  async function storedCaller(key: string): Promise<wire.Caller | null> {
    // A server that makes no link honours none that another made.
    if (key.startsWith(SESSION_PREFIX))
      return linkKey && (await store.sessions.isOpen(key)) ? admin("link", "link") : null;
    const stored = await store.keys.verify(key);
    return (
      stored && {
        key_id: stored.id,
        kind: stored.kind,
        name: stored.name,
        org_id: stored.orgId,
        project_id: stored.projectId,
      }
    );
  }

  /** Requests that arrive together share a look-up, which starts after the last of them. */
  function verify(key: string): Promise<wire.Caller | null> {
    const lookUp =
      lookUps.get(key) ??
      nextTurn().then(() => {
        lookUps.delete(key);
        return storedCaller(key);
      });
    lookUps.set(key, lookUp);
    return lookUp;
  }

  return {
    async identify(authorization) {
      const key = keyIn(authorization);
      if (!key) throw unknownCaller('Send an API key as "Authorization: Bearer KEY". "rb keys create" makes one.');
      const caller = admins.get(hash("sha256", key)) ?? (await verify(key));
      if (caller) return caller;
      if (key.startsWith("rb_link_") || key.startsWith(SESSION_PREFIX))
        throw unknownCaller('This sign-in link has expired. Open the newest one from "rb serve".');
      throw unknownCaller("The API key is unknown or revoked.");
    },
    async openSession(authorization) {
      if (admins.get(hash("sha256", keyIn(authorization)))?.kind === "link") return store.sessions.open();
      throw new ApiError(403, "Only the key in a sign-in link opens a session.");
    },
    closeSession: (authorization) => store.sessions.close(keyIn(authorization)),
    charge({ key_id }) {
      let bucket = buckets.get(key_id);
      if (!bucket) {
        bucket = new TokenBucket({ bucketSize: rateBurst, tokensPerInterval: ratePerSecond, interval: "second" });
        bucket.content = rateBurst;
        buckets.set(key_id, bucket);
      }
      if (bucket.tryRemoveTokens(1)) return;
      const seconds = String(Math.max(1, Math.ceil(bucket.getWaitTime(1) / 1000)));
      throw new ApiError(429, `This key is over its limit of ${ratePerSecond} requests a second.`, {
        "retry-after": seconds,
      });
    },
  };
}
