/**
 * The paths that `request` maps to in a table such as `paths`, `exports` or `imports`, where a key may have one `*`.
 * An exact key wins, then the longest prefix. Every condition counts, since a change matters to each of them.
 */
export function matchSubpath(table: object, request: string): { key: string; targets: string[] } | undefined {
  const entries = table as Record<string, unknown>;
  if (Object.hasOwn(table, request)) return { key: request, targets: stringsIn(entries[request]) };
  const [key] = Object.keys(table)
    .filter((pattern) => starIn(pattern, request) !== undefined)
    .sort((a, b) => b.indexOf("*") - a.indexOf("*") || b.length - a.length);
  if (key === undefined) return undefined;
  const star = starIn(key, request) as string;
  return { key, targets: stringsIn(entries[key]).map((target) => target.replaceAll("*", () => star)) };
}

function starIn(pattern: string, request: string): string | undefined {
  const [prefix = "", suffix] = pattern.split("*");
  if (suffix === undefined || request.length < prefix.length + suffix.length) return undefined;
  const isMatch = request.startsWith(prefix) && request.endsWith(suffix);
  return isMatch ? request.slice(prefix.length, request.length - suffix.length) : undefined;
}

function stringsIn(target: unknown): string[] {
  if (typeof target === "string") return [target];
  return typeof target === "object" && target !== null ? Object.values(target).flatMap(stringsIn) : [];
}
