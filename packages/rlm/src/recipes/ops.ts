/** The sandbox loads this file too, so it imports nothing. */
export const RECIPE_OPS = [
  "search",
  "peek",
  "lines",
  "take",
  "chunk",
  "filter",
  "sub_query",
  "map_sub_query",
  "aggregate",
  "assign",
  "load",
  "finalize",
] as const;
