import { hash, randomBytes } from "node:crypto";
import type { Queries } from "../database/dialect.js";

export const SESSION_PREFIX = "rb_session_";
const LIFETIME_MS = 30 * 86_400_000;

/** Browsers that a sign-in link has let in. They are stored, as hashes, so that they outlast a restart. */
export interface StoredSessions {
  /** Gives the new session's key. */
  open(): Promise<string>;
  isOpen(key: string): Promise<boolean>;
  close(key: string): Promise<void>;
  /** Says how many there were. */
  closeAll(): Promise<number>;
}

export const storedSessions = (db: Queries): StoredSessions => ({
  async open() {
    const key = SESSION_PREFIX + randomBytes(24).toString("hex");
    await db.deleteFrom("sessions").where("expires_at", "<", Date.now()).execute();
    await db
      .insertInto("sessions")
      .values({ hash: hash("sha256", key), expires_at: Date.now() + LIFETIME_MS })
      .execute();
    return key;
  },
  async isOpen(key) {
    const row = await db.selectFrom("sessions").selectAll().where("hash", "=", hash("sha256", key)).executeTakeFirst();
    return row !== undefined && row.expires_at > Date.now();
  },
  async close(key) {
    await db.deleteFrom("sessions").where("hash", "=", hash("sha256", key)).execute();
  },
  async closeAll() {
    const closed = await db.deleteFrom("sessions").returning("expires_at").execute();
    return closed.filter(({ expires_at }) => expires_at > Date.now()).length;
  },
});
