import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** A path in a new folder, which goes when the test ends. */
export function tempPath(name = "rb.db"): string {
  const folder = mkdtempSync(join(tmpdir(), "rb-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return join(folder, name);
}
