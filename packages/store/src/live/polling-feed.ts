import { setTimeout as sleep } from "node:timers/promises";
import type { Queries } from "../database/dialect.js";
import type { Change, ChangeFeed } from "./change-feed.js";

const POLL_MS = 100;
const STEPS_AT_ONCE = 1000;

/** Gives a function that gives the changes since it was last called. With one writer at a time, ids and times only rise. */
async function follow(db: Queries): Promise<() => Promise<Change[]>> {
  const newest = await db.selectFrom("steps").select("id").orderBy("id", "desc").limit(1).executeTakeFirst();
  let lastStep = newest?.id ?? 0;
  let since = Date.now();
  /** A run may change again within the millisecond of `since`, so that one is read again, and compared. */
  let seen = new Set<string>();
  return async () => {
    const steps = await db
      .selectFrom("steps")
      .select(["id", "run", "step"])
      .where("id", ">", lastStep)
      .orderBy("id")
      .limit(STEPS_AT_ONCE)
      .execute();
    lastStep = steps.at(-1)?.id ?? lastStep;
    const runs = await db
      .selectFrom("runs")
      .select(["id", "updated_at", "step_count", "outcome"])
      .where("updated_at", ">=", since)
      .orderBy("updated_at")
      .execute();
    const changed = runs.filter((run) => !seen.has(JSON.stringify(run)));
    seen = new Set(runs.map((run) => JSON.stringify(run)));
    since = runs.at(-1)?.updated_at ?? since;
    return [...steps.map(({ run, step }): Change => [run, step]), ...changed.map(({ id }): Change => [id])];
  };
}

/** For SQLite, which tells no one of a write. It reads only while someone listens. */
export function pollingFeed(db: Queries): ChangeFeed {
  let open = true;
  return {
    announce() {},
    async listen({ hear, fail }) {
      const next = await follow(db);
      let listening = true;
      async function poll(): Promise<void> {
        while (open && listening) {
          const changes = await next();
          if (changes.length > 0) await hear(changes);
          await sleep(changes.length < STEPS_AT_ONCE ? POLL_MS : 0);
        }
      }
      poll().catch(fail);
      return () => {
        listening = false;
      };
    },
    async close() {
      open = false;
    },
  };
}
