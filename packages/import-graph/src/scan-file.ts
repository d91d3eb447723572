import { isPython } from "./file-kinds.js";
import { type PythonImport, scanPython } from "./python/scan-python.js";
import type { Problem, Scan } from "./reports.js";
import { type ScriptImport, scanScript } from "./script/scan-script.js";

export const MAX_FILE_BYTES = 5_000_000;
export const TOO_LARGE: Problem = { kind: "limit", message: `larger than ${MAX_FILE_BYTES / 1e6} MB` };

export type Import = PythonImport | ScriptImport;

export function scanFile(path: string, text: string): Scan<Import> {
  if (Buffer.byteLength(text) > MAX_FILE_BYTES) return { imports: [], problem: TOO_LARGE };
  const source = text.replace(/^\uFEFF/, "");
  const scan = isPython(path) ? scanPython(source) : scanScript(path, source);
  // JavaScript allows NUL in a string, so there it only explains a failure.
  const isBinary = (isPython(path) || scan.problem !== undefined) && source.includes("\0");
  return isBinary ? { imports: [], problem: { kind: "binary", message: "binary, or not saved as UTF-8" } } : scan;
}
