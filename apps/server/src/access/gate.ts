import { hash } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { ApiKey } from "@rb/store";
import type * as wire from "@rb/types/wire";
import { TokenBucket } from "limiter";
import { ApiError } from "../http/api-error.js";
import type { Settings } from "../server-options.js";

export interface Gate {
  /** Whose key an `Authorization` header holds. Stored keys are looked up each time, so a revocation holds at once. */
  identify(authorization: string | undefined): Promise<wire.Caller>;
  /** Throws when the caller is over the rate limit. */
  charge(caller: wire.Caller): void;
}

const unknownCaller = (detail: string) => new ApiError(401, detail, { "www-authenticate": "Bearer" });

export function makeGate({ store, adminKeys, ratePerSecond, rateBurst }: Settings, linkKey: string | null): Gate {
  // Keys are compared by hash, so the time that a look-up takes says nothing of them.
  const admins = new Map<string, wire.Caller>();
  const addAdmin = (key: string, key_id: string, kind: "admin" | "link") =>
    admins.set(hash("sha256", key), { key_id, kind, name: null, org_id: null, project_id: null });
  for (const [index, key] of adminKeys.entries()) addAdmin(key, `admin_${index + 1}`, "admin");
  if (linkKey) addAdmin(linkKey, "link", "link");
  const buckets = new Map<string, TokenBucket>();
  const lookUps = new Map<string, Promise<ApiKey | null>>();

  /** Requests that arrive together share a look-up, which starts after the last of them. */
  function verify(key: string): Promise<ApiKey | null> {
    const lookUp =
      lookUps.get(key) ??
      nextTurn().then(() => {
        lookUps.delete(key);
        return store.keys.verify(key);
      });
    lookUps.set(key, lookUp);
    return lookUp;
  }

  return {
    async identify(authorization) {
      const key = /^Bearer +(\S+)$/i.exec(authorization ?? "")?.[1];
      if (!key) throw unknownCaller('Send an API key as "Authorization: Bearer KEY". "rb keys create" makes one.');
      const admin = admins.get(hash("sha256", key));
      if (admin) return admin;
      const stored = await verify(key);
      if (stored)
        return {
          key_id: stored.id,
          kind: stored.kind,
          name: stored.name,
          org_id: stored.orgId,
          project_id: stored.projectId,
        };
      if (key.startsWith("rb_link_"))
        throw unknownCaller('This sign-in link has expired. Open the newest one from "rb serve".');
      throw unknownCaller("The API key is unknown or revoked.");
    },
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
