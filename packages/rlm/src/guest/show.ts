const { stringify } = JSON;

/** `value` as text. Past `limit` characters it is incomplete, and costs no more time. */
export function show(value: unknown, limit: number): string {
  if (typeof value === "string") return value.slice(0, limit + 1);
  if (typeof value === "function") return `[function ${value.name}]`;
  if (value instanceof Promise) return "[a promise: await it]";
  if (typeof value !== "object" || value === null || value instanceof Error || value instanceof RegExp) {
    return String(value).slice(0, limit + 1);
  }
  let spent = 0;
  const ancestors: { original: unknown; shown: unknown }[] = [];
  const json = stringify(value, function (this: unknown, key, item: unknown) {
    if (spent > limit) return undefined;
    if (item !== undefined) spent += 1 + (Array.isArray(this) ? 0 : key.length);
    if (typeof item === "string") spent += item.length;
    while (ancestors.length > 0 && ancestors.at(-1)?.shown !== this) ancestors.pop();
    if (ancestors.some(({ original }) => original === item)) return "[circular]";
    const shown = asJson(item, limit);
    if (typeof shown === "object" && shown !== null) ancestors.push({ original: item, shown });
    return shown;
  });
  return (json ?? "undefined").slice(0, limit + 1);
}

function asJson(item: unknown, limit: number): unknown {
  if (typeof item === "string" || Array.isArray(item)) return item.length > limit ? item.slice(0, limit) : item;
  if (item instanceof Map || item instanceof Set) return [...item].slice(0, limit);
  const isOpaque = typeof item === "bigint" || typeof item === "function" || item instanceof Promise;
  return isOpaque || item instanceof Error || item instanceof RegExp ? show(item, limit) : item;
}
