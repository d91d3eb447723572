import type { Compilable } from "kysely";
import type { Database } from "../dialect.js";
import { MAYBE_REAL, schemaBuilder } from "../schema-builder.js";

/** The share of units that a run's experiment meant for its `on` arm. */
export const plannedShare = (database: Database): Compilable[] => [
  schemaBuilder(database).column("runs", "on_fraction", MAYBE_REAL),
];
