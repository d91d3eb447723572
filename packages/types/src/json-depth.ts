/** Leaves room for the body that carries it to a server. */
export const MAX_METADATA_DEPTH = 32;

/** Whether objects and lists are nested more than `levels` deep. It looks no further than that. */
export function isDeeper(data: unknown, levels: number): boolean {
  if (typeof data !== "object" || data === null) return false;
  return levels === 0 || Object.values(data).some((value) => isDeeper(value, levels - 1));
}
