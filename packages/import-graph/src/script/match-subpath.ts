/**
 * The paths that `request` maps to in a table such as `paths`, `exports` or `imports`, where a key may have one `*`.
 * An exact key wins, then the longest prefix. Every condition counts, since a change matters to each of them.
 */
export function matchSubpath(table: object, request: string): { key: string; targets: string[] } | undefined {
  const entries = table as Record<string, unknown>;
  if (Object.hasOwn(table, request)) return { key: request, targets: stringsIn(entries[request]) };
  const key = patternsOf(table).find((pattern) => starIn(pattern, request) !== undefined);
  if (key === undefined) return undefined;
  const star = starIn(key, request) as string;
  return { key, targets: stringsIn(entries[key]).map((target) => target.replaceAll("*", () => star)) };
}

const patternsByTable = new WeakMap<object, string[]>();

/** The keys with a `*`, best first. A large workspace has a thousand keys, and asks once for each import. */
function patternsOf(table: object): string[] {
  const patterns =
    patternsByTable.get(table) ??
    Object.keys(table)
      .filter((key) => key.includes("*"))
      .sort((a, b) => b.indexOf("*") - a.indexOf("*") || b.length - a.length);
  patternsByTable.set(table, patterns);
  return patterns;
}

function starIn(pattern: string, request: string): string | undefined {
  const star = pattern.indexOf("*");
  const [prefix, suffix] = [pattern.slice(0, star), pattern.slice(star + 1)];
  if (request.length < prefix.length + suffix.length) return undefined;
  const isMatch = request.startsWith(prefix) && request.endsWith(suffix);
  return isMatch ? request.slice(prefix.length, request.length - suffix.length) : undefined;
}

/** Walks with a list, since conditions can nest deeper than the stack allows. */
function stringsIn(target: unknown): string[] {
  const strings: string[] = [];
  const pending = [target];
  while (pending.length > 0) {
    const value = pending.pop();
    if (typeof value === "string") strings.push(value);
    else for (const inner of Object.values(value ?? {}).reverse()) pending.push(inner);
  }
  return strings;
}
