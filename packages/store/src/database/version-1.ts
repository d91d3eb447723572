import type { Compilable } from "kysely";
import type { Database } from "./dialect.js";
import {
  COUNT,
  type Column,
  MAYBE_REAL,
  MAYBE_TEXT,
  MAYBE_WHOLE,
  partOf,
  schemaBuilder,
  TEXT,
  WHOLE,
} from "./schema-builder.js";

// Long columns come last, so that a scan of the others does not read them.
const RUNS: Record<string, Column> = {
  run_id: TEXT,
  org_id: TEXT,
  project_id: TEXT,
  started: COUNT,
  started_at: WHOLE,
  updated_at: WHOLE,
  finished_at: MAYBE_WHOLE,
  outcome: MAYBE_TEXT,
  outcome_implied: COUNT,
  grade: MAYBE_TEXT,
  agent_name: MAYBE_TEXT,
  model: MAYBE_TEXT,
  framework: MAYBE_TEXT,
  codebase_id: MAYBE_TEXT,
  task_profile: MAYBE_TEXT,
  experiment_id: MAYBE_TEXT,
  arm: MAYBE_TEXT,
  assignment_unit: MAYBE_TEXT,
  step_count: COUNT,
  fresh_tokens: COUNT,
  cache_read_tokens: COUNT,
  cache_write_tokens: COUNT,
  output_tokens: COUNT,
  cost_usd: MAYBE_REAL,
  saved_usd: MAYBE_REAL,
  unpriced_steps: COUNT,
  composite_sum: ["double precision", (column) => column.notNull().defaultTo(0)],
  firing_count: COUNT,
  note_count: COUNT,
  edit_count: COUNT,
  stuck_steps: COUNT,
  distill_at: MAYBE_WHOLE,
  distilled_to: COUNT,
  health: MAYBE_TEXT,
  task: MAYBE_TEXT,
  metadata: ["text", (column) => column.notNull().defaultTo("{}")],
};

const FINDINGS: Record<string, Column> = {
  collection: partOf("collections"),
  finding_id: TEXT,
  fingerprint: TEXT,
  file_path: MAYBE_TEXT,
  finding_type: TEXT,
  file_hash: MAYBE_TEXT,
  created_at: WHOLE,
  content: TEXT,
  metadata: TEXT,
};

const PATTERNS: Record<string, Column> = {
  collection: partOf("collections"),
  pattern_id: TEXT,
  failure_type: MAYBE_TEXT,
  source_run_id: MAYBE_TEXT,
  created_at: WHOLE,
  updated_at: WHOLE,
  taught: COUNT,
  shown: COUNT,
  succeeded: COUNT,
  failed: COUNT,
  edited: COUNT,
  situation: TEXT,
  dead_ends: TEXT,
  unlock: TEXT,
};

const API_KEYS: Record<string, Column> = {
  hash: TEXT,
  key_id: TEXT,
  hint: TEXT,
  kind: TEXT,
  name: MAYBE_TEXT,
  org_id: TEXT,
  project_id: TEXT,
  created_at: WHOLE,
  revoked_at: MAYBE_WHOLE,
};

export function version1(database: Database): Compilable[] {
  const { dialect } = database;
  const { table, keyed, index } = schemaBuilder(database);
  return [
    table("runs", RUNS),
    index("runs", "run_id", "org_id", "project_id").unique(),
    index("runs", "org_id", "started_at"),
    index("runs", "experiment_id", "org_id"),
    index("runs", "distill_at"),
    index("runs", "updated_at"),
    table("steps", { run: partOf("runs"), step: WHOLE, report: TEXT }),
    index("steps", "run", "step").unique(),
    keyed("results", ["run", "step", "position", "call_id"], {
      run: partOf("runs"),
      step: WHOLE,
      call_id: TEXT,
      position: WHOLE,
      is_error: WHOLE,
      text: TEXT,
    }),
    keyed("scorer_states", ["run"], { run: partOf("runs"), state: TEXT }),

    table("collections", { org_id: TEXT, project_id: TEXT, kind: TEXT, name: TEXT, size: COUNT, total_length: COUNT }),
    index("collections", "org_id", "project_id", "kind", "name").unique(),
    table("terms", { collection: partOf("collections"), term: TEXT, holders: WHOLE }),
    index("terms", "collection", "term").unique(),
    dialect.clustered(keyed("postings", ["term", "document"], { term: WHOLE, document: WHOLE, strength: WHOLE })),

    table("findings", FINDINGS),
    index("findings", "finding_id").unique(),
    index("findings", "collection", "fingerprint").unique(),
    index("findings", "collection", "file_path"),
    keyed("vectors", ["finding", "space"], { finding: partOf("findings"), collection: WHOLE, space: TEXT }).addColumn(
      "vector",
      dialect.vectorType,
    ),
    index("vectors", "collection", "space"),

    table("patterns", PATTERNS),
    index("patterns", "collection", "pattern_id").unique(),
    keyed("pattern_runs", ["run", "role", "pattern"], { run: partOf("runs"), pattern: partOf("patterns"), role: TEXT }),
    index("pattern_runs", "pattern"),

    keyed("api_keys", ["hash"], API_KEYS),
    index("api_keys", "key_id").unique(),
    keyed("profiles", ["org_id", "project_id", "profile_id"], {
      org_id: TEXT,
      project_id: TEXT,
      profile_id: TEXT,
      weights: TEXT,
    }),
  ];
}
