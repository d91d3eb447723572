import type { RunMode } from "@rb/types/wire";
import type { Generated, Selectable } from "kysely";
import type { SpendPartsTable, SpendTable } from "../spend/tables.js";

// Times are milliseconds since 1970, flags are 0 or 1, and JSON is text. `project_id` is "" for no project.

export type Grade = "success" | "failure";

/** A run, with running totals, so that lists and reports never read its steps. */
interface RunsTable {
  id: Generated<number>;
  run_id: string;
  org_id: string;
  project_id: string;
  /** 0 while the run is known only from its steps. */
  started: Generated<number>;
  started_at: number;
  updated_at: number;
  finished_at: number | null;
  outcome: string | null;
  outcome_implied: Generated<number>;
  grade: Grade | null;
  agent_name: string | null;
  model: string | null;
  framework: string | null;
  codebase_id: string | null;
  task_profile: string | null;
  experiment_id: string | null;
  arm: string | null;
  assignment_unit: string | null;
  /** The share of units that the experiment meant for its `on` arm. */
  on_fraction: number | null;
  mode: Generated<RunMode>;
  /** The key that started it on a server. */
  key_id: string | null;
  /** The transcript that a replay read. */
  file: string | null;
  step_count: Generated<number>;
  fresh_tokens: Generated<number>;
  cache_read_tokens: Generated<number>;
  cache_write_tokens: Generated<number>;
  output_tokens: Generated<number>;
  /** Sums over the steps that have a figure; null while none has. */
  cost_usd: number | null;
  saved_usd: number | null;
  unpriced_steps: Generated<number>;
  /** Steps whose price is assumed from a similar model's. */
  assumed_steps: Generated<number>;
  composite_sum: Generated<number>;
  firing_count: Generated<number>;
  note_count: Generated<number>;
  edit_count: Generated<number>;
  stuck_steps: Generated<number>;
  /** When the run may next be claimed for distillation; null when none is due. */
  distill_at: number | null;
  /** Steps before this index have been distilled. */
  distilled_to: Generated<number>;
  /** A `HealthTrace`. */
  health: string | null;
  task: string | null;
  metadata: Generated<string>;
}

/** A run's totals for one model. `model` is "" for steps that name none. */
interface RunModelsTable {
  run: number;
  model: string;
  steps: number;
  tokens: number;
  unpriced_steps: number;
  assumed_steps: number;
  cost_usd: number | null;
  saved_usd: number | null;
}

interface StepsTable {
  /** Rises with each step stored, so that a reader can follow new ones. */
  id: Generated<number>;
  run: number;
  step: number;
  /** A `StepReport`. */
  report: string;
}

interface ResultsTable {
  run: number;
  step: number;
  call_id: string;
  position: number;
  is_error: number;
  text: string;
}

/** What a server needs to score a plain harness's next step. The store never reads it. */
interface ScorerStatesTable {
  run: number;
  state: string;
}

/** Texts that are searched together: one codebase's findings, or one organisation's patterns. */
interface CollectionsTable {
  id: Generated<number>;
  org_id: string;
  project_id: string;
  kind: "findings" | "patterns";
  name: string;
  size: Generated<number>;
  total_length: Generated<number>;
}

interface TermsTable {
  id: Generated<number>;
  collection: number;
  term: string;
  holders: number;
}

interface PostingsTable {
  term: number;
  /** The `id` of a finding or of a pattern, by the collection's kind. */
  document: number;
  strength: number;
}

interface FindingsTable {
  id: Generated<number>;
  collection: number;
  finding_id: string;
  /** A hash of the path, the type and the content. */
  fingerprint: string;
  file_path: string | null;
  finding_type: string;
  file_hash: string | null;
  awaits_hash: Generated<number>;
  /** Whether the file had changed, when a client last reported it at `checked_at`. */
  stale: Generated<number>;
  checked_at: number | null;
  created_at: number;
  content: string;
  metadata: string;
}

interface VectorsTable {
  finding: number;
  collection: number;
  /** The embedder's name and the vector's length. Only vectors of one space are compared. */
  space: string;
  vector: unknown;
}

interface PatternsTable {
  id: Generated<number>;
  collection: number;
  pattern_id: string;
  failure_type: string | null;
  source_run_id: string | null;
  created_at: number;
  updated_at: number;
  /** The runs that taught it, the runs that were shown it, and how the latter were graded. */
  taught: Generated<number>;
  shown: Generated<number>;
  succeeded: Generated<number>;
  failed: Generated<number>;
  /** Set once a person has changed it. Distillation then leaves its text alone. */
  edited: Generated<number>;
  situation: string;
  dead_ends: string;
  unlock: string;
}

/** Makes each run count once for a pattern. */
interface PatternRunsTable {
  run: number;
  pattern: number;
  role: "taught" | "shown";
}

interface ApiKeysTable {
  key_id: string;
  /** SHA-256 of the key, which is not kept. */
  hash: string;
  /** Enough of the key for its owner to recognise it. */
  hint: string;
  kind: "live" | "test";
  name: string | null;
  org_id: string;
  project_id: string;
  created_at: number;
  revoked_at: number | null;
}

/** A browser that a sign-in link has let in. */
interface SessionsTable {
  hash: string;
  expires_at: number;
}

interface ProfilesTable {
  org_id: string;
  project_id: string;
  profile_id: string;
  weights: string;
}

interface OriginalsTable {
  /** A hash of the caller and the handle. */
  key: string;
  /** The run that put it last. */
  run_id: string;
  text: string;
  stored_at: number;
}

export interface Schema {
  originals: OriginalsTable;
  records: { id: Generated<number>; key: string; run_id: string | null; lines: number; updated_at: number };
  record_lines: { record: number; position: number; line: string };
  record_names: { name: string; record: number };
  api_keys: ApiKeysTable;
  profiles: ProfilesTable;
  sessions: SessionsTable;
  runs: RunsTable;
  run_models: RunModelsTable;
  spend: SpendTable;
  spend_parts: SpendPartsTable;
  steps: StepsTable;
  results: ResultsTable;
  scorer_states: ScorerStatesTable;
  collections: CollectionsTable;
  terms: TermsTable;
  postings: PostingsTable;
  findings: FindingsTable;
  vectors: VectorsTable;
  patterns: PatternsTable;
  pattern_runs: PatternRunsTable;
}

export type ApiKeyRow = Selectable<ApiKeysTable>;
export type RunRow = Selectable<RunsTable>;
export type CollectionRow = Selectable<CollectionsTable>;
export type FindingRow = Selectable<FindingsTable>;
export type PatternRow = Selectable<PatternsTable>;
