/** Prints lines that hold file names, which may have anything in them. */
export async function printLines(stream: NodeJS.WritableStream, lines: readonly string[]): Promise<void> {
  if (lines.length === 0) return;
  const { printable } = await import("@rb/text");
  stream.write(lines.map((line) => `${printable(line).replaceAll("\n", " ")}\n`).join(""));
}

/** A titled list, or nothing if it is empty. */
export function section(title: string, items: readonly string[], limit = Infinity): string[] {
  if (items.length === 0) return [];
  const more = items.length > limit ? [`(+${items.length - limit} more; --json lists all)`] : [];
  return ["", `${title} (${items.length}):`, ...[...items.slice(0, limit), ...more].map((item) => `  ${item}`)];
}

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
