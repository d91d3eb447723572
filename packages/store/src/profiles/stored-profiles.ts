import type { Queries } from "../database/dialect.js";
import { DEFAULT_ORG, type Scope } from "../scope.js";

type Weights = Readonly<Record<string, number>>;

/** Monitor weights under a name. The store does not know which monitors there are. */
export interface StoredProfile {
  readonly profileId: string;
  readonly weights: Weights;
  /** Null for a profile of the whole organisation. */
  readonly projectId: string | null;
}

/** A project reads its organisation's profiles too, unless it has its own of the same id. It changes only its own. */
export interface StoredProfiles {
  list(): Promise<StoredProfile[]>;
  find(profileId: string): Promise<StoredProfile | null>;
  /** False when the id is taken. */
  create(profileId: string, weights: Weights): Promise<boolean>;
  /** Puts `weights` on top of those that it has. */
  revise(profileId: string, weights: Weights): Promise<void>;
  remove(profileId: string): Promise<void>;
}

export function storedProfiles(db: Queries, { orgId = DEFAULT_ORG, projectId = "" }: Scope): StoredProfiles {
  const own = (profileId: string) => ({ org_id: orgId, project_id: projectId, profile_id: profileId });

  async function visible(profileId?: string): Promise<StoredProfile[]> {
    const rows = await db
      .selectFrom("profiles")
      .selectAll()
      .where("org_id", "=", orgId)
      .where("project_id", "in", ["", projectId])
      .$if(profileId !== undefined, (all) => all.where("profile_id", "=", profileId as string))
      .orderBy("profile_id")
      .orderBy("project_id")
      .execute();
    const winners = new Map(rows.map((row) => [row.profile_id, row]));
    return [...winners.values()].map((row) => ({
      profileId: row.profile_id,
      weights: JSON.parse(row.weights),
      projectId: row.project_id || null,
    }));
  }

  return {
    list: () => visible(),
    find: async (profileId) => (await visible(profileId))[0] ?? null,
    async create(profileId, weights) {
      const { numInsertedOrUpdatedRows } = await db
        .insertInto("profiles")
        .values({ ...own(profileId), weights: JSON.stringify(weights) })
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirstOrThrow();
      return Boolean(numInsertedOrUpdatedRows);
    },
    revise: (profileId, weights) =>
      db.transaction().execute(async (trx) => {
        const old = await trx
          .selectFrom("profiles")
          .select("weights")
          .where((where) => where.and(own(profileId)))
          .forUpdate()
          .executeTakeFirst();
        if (!old) return;
        const merged = JSON.stringify({ ...JSON.parse(old.weights), ...weights });
        await trx
          .updateTable("profiles")
          .set({ weights: merged })
          .where((where) => where.and(own(profileId)))
          .execute();
      }),
    async remove(profileId) {
      await db
        .deleteFrom("profiles")
        .where((where) => where.and(own(profileId)))
        .execute();
    },
  };
}
