import { hash, randomBytes } from "node:crypto";
import { parseOptions } from "@rb/types/internal";
import { z } from "zod";
import type { Queries } from "../database/dialect.js";
import type { ApiKeyRow } from "../database/schema.js";
import { DEFAULT_ORG } from "../scope.js";

export interface ApiKey {
  readonly id: string;
  /** The key's first characters. */
  readonly hint: string;
  readonly kind: "live" | "test";
  readonly name: string | null;
  readonly orgId: string;
  readonly projectId: string | null;
  /** Milliseconds since 1970. */
  readonly createdAt: number;
  readonly revokedAt: number | null;
}

export interface NewKeyOptions {
  /** Default: `default`, which owns whatever names no organisation. */
  readonly orgId?: string;
  /** With none, the key serves all of the organisation's projects. */
  readonly projectId?: string;
  readonly name?: string;
  /** Only the prefix differs. Default: `live`. */
  readonly kind?: "live" | "test";
}

export interface NewKey extends ApiKey {
  /** The secret itself. */
  readonly key: string;
}

export interface StoredKeys {
  /** Only a hash is kept, so this is the one time that `key` is known. */
  create(options?: NewKeyOptions): Promise<NewKey>;
  /** The oldest first, revoked ones included. */
  list(filter?: { orgId?: string }): Promise<ApiKey[]>;
  /** Takes a key's id, or the key itself. Null when there is no such key. */
  revoke(idOrKey: string, filter?: { orgId?: string }): Promise<ApiKey | null>;
}

export interface ServerKeys extends StoredKeys {
  /** Makes a key if the store has never had one. Of several servers that start together, one gets it. */
  createFirst(): Promise<NewKey | null>;
  /** Null for a key that is unknown or revoked. */
  verify(key: string): Promise<ApiKey | null>;
}

const label = z.string().trim().min(1).max(256);
const optionsSchema = z.strictObject({
  orgId: label.default(DEFAULT_ORG),
  projectId: label.optional(),
  name: label.optional(),
  kind: z.enum(["live", "test"]).default("live"),
});

const HINT_CHARS = 12;
const FIRST_KEY_ID = "key_first";

// A key is 192 random bits, so a slow hash would add nothing.
const hashOf = (key: string) => hash("sha256", key);

const fromRow = (row: ApiKeyRow): ApiKey => ({
  id: row.key_id,
  hint: row.hint,
  kind: row.kind,
  name: row.name,
  orgId: row.org_id,
  projectId: row.project_id || null,
  createdAt: row.created_at,
  revokedAt: row.revoked_at,
});

export function storedKeys(db: Queries): ServerKeys {
  const keys = db.selectFrom("api_keys").selectAll();
  const ownedBy = (orgId?: string) => (orgId === undefined ? {} : { org_id: orgId });

  async function insert(id: string, options: NewKeyOptions): Promise<NewKey | null> {
    const { orgId, projectId = "", name = null, kind } = parseOptions(optionsSchema, options);
    const key = `rb_${kind}_${randomBytes(24).toString("hex")}`;
    const secret = { hash: hashOf(key), hint: key.slice(0, HINT_CHARS) };
    const row = await db
      .insertInto("api_keys")
      .values({ ...secret, key_id: id, kind, name, org_id: orgId, project_id: projectId, created_at: Date.now() })
      .onConflict((conflict) => conflict.doNothing())
      .returningAll()
      .executeTakeFirst();
    return row ? { key, ...fromRow(row) } : null;
  }

  async function create(options: NewKeyOptions = {}): Promise<NewKey> {
    return (await insert(`key_${randomBytes(6).toString("hex")}`, options)) ?? create(options);
  }

  return {
    create,
    createFirst: async () =>
      (await keys.limit(1).executeTakeFirst()) ? null : insert(FIRST_KEY_ID, { name: "first start" }),
    async verify(key) {
      const row = await keys.where("hash", "=", hashOf(key)).executeTakeFirst();
      return row && row.revoked_at === null ? fromRow(row) : null;
    },
    async list({ orgId } = {}) {
      return (
        await keys
          .where((where) => where.and(ownedBy(orgId)))
          .orderBy("created_at")
          .execute()
      ).map(fromRow);
    },
    async revoke(idOrKey, { orgId } = {}) {
      const row = await db
        .updateTable("api_keys")
        .set(({ fn, val }) => ({ revoked_at: fn.coalesce("revoked_at", val(Date.now())) }))
        .where((where) => where.or({ key_id: idOrKey, hash: hashOf(idOrKey) }))
        .where((where) => where.and(ownedBy(orgId)))
        .returningAll()
        .executeTakeFirst();
      return row ? fromRow(row) : null;
    },
  };
}
