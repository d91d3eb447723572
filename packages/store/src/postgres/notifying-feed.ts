import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { z } from "zod";
import type { Change, ChangeFeed } from "../live/change-feed.js";

const CHANNEL = "rb_changes_v1";
const GATHER_MS = 25;
/** Keeps a notification under PostgreSQL's 8,000 bytes. */
const CHANGES_AT_ONCE = 250;

const changesSchema = z.array(z.tuple([z.int(), z.int().optional()]));

/**
 * LISTEN and NOTIFY. Changes are announced in bunches after their commit: a transaction that notifies holds a lock of
 * the whole database while it commits, which would put all writers in one line.
 */
export function notifyingFeed(pool: pg.Pool, config: pg.ClientConfig): ChangeFeed {
  const waiting: Change[] = [];
  const clients = new Set<pg.Client>();
  let sending: Promise<void> | undefined;

  async function send(): Promise<void> {
    await sleep(GATHER_MS);
    while (waiting.length > 0) {
      const payload = JSON.stringify(waiting.splice(0, CHANGES_AT_ONCE));
      // The steps are stored. An outage that loses their announcement also ends every listener's stream.
      await pool.query("select pg_notify($1, $2)", [CHANNEL, payload]).catch(() => waiting.splice(0));
    }
    sending = undefined;
  }

  const end = async (client: pg.Client) => void (clients.delete(client) && (await client.end()));

  return {
    announce(changes) {
      for (const change of changes) waiting.push(change);
      if (waiting.length > 0) sending ??= send();
    },
    async listen({ hear, fail }) {
      const client = new pg.Client(config);
      clients.add(client);
      const broken = (error: unknown) => {
        if (clients.has(client)) fail(error);
        void end(client);
      };
      let hearing = Promise.resolve();
      client.on("error", broken).on("notification", ({ payload = "[]" }) => {
        hearing = hearing.then(() => hear(changesSchema.parse(JSON.parse(payload)))).catch(broken);
      });
      try {
        await client.connect();
        await client.query(`listen ${CHANNEL}`);
      } catch (error) {
        void end(client);
        throw error;
      }
      return () => void end(client);
    },
    async close() {
      await Promise.all([sending, ...[...clients].map(end)]);
    },
  };
}
