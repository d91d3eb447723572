import type { Migration } from "../schema-builder.js";
import { callers } from "./callers.js";
import { fileChecks } from "./file-checks.js";
import { originals } from "./originals.js";
import { plannedShare } from "./planned-share.js";
import { records } from "./records.js";
import { runModes } from "./run-modes.js";
import { spend } from "./spend.js";

/** One step for each feature, in the order in which they run. */
export const VERSION_2: readonly Migration[] = [plannedShare, runModes, callers, fileChecks, originals, records, spend];
