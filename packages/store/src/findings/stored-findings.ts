import { normalizePath } from "@rb/text/internal";
import type { Finding, Findings } from "@rb/types";
import type * as wire from "@rb/types/wire";
import type { Database } from "../database/dialect.js";
import type { CollectionRow } from "../database/schema.js";
import { ownedIn, ownerOf, type Scope } from "../scope.js";
import { collectionAt, findingsOf, lockCollection } from "../search/collections.js";
import { dropCollection } from "../search/term-index.js";
import { checkFinding, fromRow } from "./finding-row.js";
import { searchFindings } from "./search-findings.js";
import { type FindingChanges, removeFindings, reportFiles, reviseFinding, storeFindings } from "./write-findings.js";

export interface StoredFindings extends Findings {
  /** The codebases that have findings, by name. */
  codebases(): Promise<{ codebaseId: string; count: number }[]>;
  /** Part of `list`, and the size of the whole. */
  page(
    codebaseId: string,
    options?: { limit?: number; offset?: number; order?: "asc" | "desc" },
  ): Promise<{ findings: Finding[]; count: number }>;
  /** Null when there is no such finding. */
  revise(codebaseId: string, id: string, changes: FindingChanges): Promise<Finding | null>;
}

export interface ServerFindings extends StoredFindings {
  reportFiles: NonNullable<Findings["reportFiles"]>;
  /** `codebases`, of every organisation and project in scope. */
  everyCodebase(): Promise<({ codebase_id: string; count: number } & wire.Owner)[]>;
}

export function storedFindings(database: Database, scope: Scope): ServerFindings {
  const { db, dialect } = database;
  const find = (codebaseId: string) => collectionAt(db, findingsOf(scope, codebaseId)).executeTakeFirst();
  const change = <Result>(
    codebaseId: string,
    ifUnknown: Result,
    work: (locked: Database, collection: CollectionRow) => Promise<Result>,
  ) =>
    db.transaction().execute(async (trx) => {
      const collection = await collectionAt(trx, findingsOf(scope, codebaseId)).forUpdate().executeTakeFirst();
      return collection ? work({ db: trx, dialect }, collection) : ifUnknown;
    });

  const page: StoredFindings["page"] = async (codebaseId, { limit = 2 ** 31, offset = 0, order = "asc" } = {}) => {
    const collection = await find(codebaseId);
    if (!collection) return { findings: [], count: 0 };
    const rows = db.selectFrom("findings").selectAll().where("collection", "=", collection.id).orderBy("id", order);
    return { findings: (await rows.limit(limit).offset(offset).execute()).map(fromRow), count: collection.size };
  };

  return {
    async store(codebaseId, findings) {
      findings.forEach(checkFinding);
      if (findings.length === 0) return [];
      return db.transaction().execute(async (trx) => {
        const collection = await lockCollection(trx, findingsOf(scope, codebaseId));
        return storeFindings({ db: trx, dialect }, collection, findings);
      });
    },
    async search(codebaseId, query) {
      const collection = await find(codebaseId);
      return collection ? searchFindings(database, collection, query) : [];
    },
    page,
    list: async (codebaseId) => (await page(codebaseId)).findings,
    remove: (codebaseId, ids) =>
      change(codebaseId, 0, ({ db }, collection) => removeFindings(db, collection, "finding_id", ids)),
    invalidate: (codebaseId, paths) =>
      change(codebaseId, 0, ({ db }, collection) =>
        removeFindings(db, collection, "file_path", paths.map(normalizePath)),
      ),
    clear: (codebaseId) =>
      change(codebaseId, 0, ({ db }, collection) => dropCollection(db, collection).then(() => collection.size)),
    revise: (codebaseId, id, changes) =>
      change(codebaseId, null, (locked, collection) => reviseFinding(locked, collection, id, changes)),
    reportFiles: (codebaseId, files, { adopt = false } = {}) =>
      change(codebaseId, undefined, ({ db }, collection) => reportFiles(db, collection, files, adopt)),
    async everyCodebase() {
      const rows = await db
        .selectFrom("collections")
        .select(["name as codebase_id", "size as count", "org_id", "project_id"])
        .where((where) => where.and({ ...ownedIn(scope), kind: "findings" }))
        .where("size", ">", 0)
        .orderBy("name")
        .orderBy("org_id")
        .orderBy("project_id")
        .execute();
      return rows.map((row) => ({ ...row, ...ownerOf(row) }));
    },
    codebases() {
      const { name: _, ...owner } = findingsOf(scope, "");
      return db
        .selectFrom("collections")
        .select(["name as codebaseId", "size as count"])
        .where((where) => where.and(owner))
        .where("size", ">", 0)
        .orderBy("name")
        .execute();
    },
  };
}
