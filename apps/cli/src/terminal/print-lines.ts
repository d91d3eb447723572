/** Prints lines that hold others' text, such as file names. */
export async function printLines(stream: NodeJS.WritableStream, lines: readonly string[]): Promise<void> {
  if (lines.length === 0) return;
  // Loaded only now, so that `rb graph --json` does not wait for it.
  const { printable } = await import("@rb/text/internal");
  stream.write(lines.map((line) => `${printable(line).replaceAll("\n", " ")}\n`).join(""));
}

/** A titled list, or nothing if it is empty. */
export function section(title: string, items: readonly string[], limit = Infinity): string[] {
  if (items.length === 0) return [];
  const more = items.length > limit ? [`(+${items.length - limit} more; --json lists all)`] : [];
  return ["", `${title} (${items.length}):`, ...[...items.slice(0, limit), ...more].map((item) => `  ${item}`)];
}
