const MAX_DEPTH = 8;

/** A call's arguments as the model thinks of them: the values, a line each, with no JSON escapes. */
export function argumentText(input: unknown, depth = 0): string {
  if (typeof input !== "object" || input === null) return String(input ?? "");
  if (depth === MAX_DEPTH) return "";
  return Object.values(input)
    .map((value) => argumentText(value, depth + 1))
    .join("\n");
}
