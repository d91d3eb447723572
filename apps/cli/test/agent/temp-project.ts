import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** A project folder with these files, and the folder around it. */
export function tempProject(files: Record<string, string>) {
  const outside = realpathSync(mkdtempSync(join(tmpdir(), "rb-agent-")));
  onTestFinished(() => rmSync(outside, { recursive: true, maxRetries: 5 }));
  const cwd = join(outside, "project");
  mkdirSync(cwd);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  return { cwd, outside };
}
