import type { Migration } from "../schema-builder.js";
import { originals } from "./originals.js";
import { plannedShare } from "./planned-share.js";

/** One step for each feature, in the order in which they run. */
export const VERSION_2: readonly Migration[] = [plannedShare, originals];
