import { fstatSync } from "node:fs";

/** For a command that has its prompt as an argument. To read a pipe as well could wait forever, so it only says so. */
export function noteUnreadInput(): void {
  // After a stat of a pipe without `bigint`, Node 20 stops following links when it resolves imports.
  const input = fstatSync(0, { bigint: true });
  if (input.isFIFO() || (input.isFile() && input.size > 0)) {
    console.error("rb: Standard input is not read, because the prompt is an argument.");
  }
}
