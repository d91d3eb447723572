/** Each file within `depth` steps of `starts`, with the file from which it was first reached. */
export function reach(
  starts: Iterable<string>,
  next: (file: string) => Iterable<string>,
  depth = Infinity,
): Map<string, string | null> {
  const reachedFrom = new Map<string, string | null>();
  for (const start of starts) reachedFrom.set(start, null);
  let frontier = [...reachedFrom.keys()];
  for (let steps = 0; steps < depth && frontier.length > 0; steps++) {
    const found: string[] = [];
    for (const file of frontier) {
      for (const neighbour of next(file)) {
        if (reachedFrom.has(neighbour)) continue;
        reachedFrom.set(neighbour, file);
        found.push(neighbour);
      }
    }
    frontier = found;
  }
  return reachedFrom;
}
