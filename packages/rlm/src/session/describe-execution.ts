import { clipMiddle, preview } from "@rb/text";
import type { Settings } from "../options.js";
import type { HistoryEntry } from "./memory-pack.js";
import type { CodeRun } from "./session.js";

/** What the model reads of an execution, in at most `maxChars`. An error comes first. */
export function describeExecution(execution: CodeRun, maxChars: number): string {
  const output = (execution.printed + (execution.value ?? "")).trimEnd();
  const status = [
    execution.error && preview(execution.error, maxChars / 2),
    execution.lostVariables && "The REPL was restarted: earlier variables are gone, and the contexts are intact.",
    execution.cited.length > 0 && `Cited as ${execution.cited.join(" ")}`,
    execution.final !== undefined && "The final answer is set.",
    (execution.cut || output.length > maxChars) && "The output was too long, and is cut. Print less.",
  ].filter(Boolean);
  return clipMiddle([...status, output].filter(Boolean).join("\n"), maxChars) || "(no output)";
}

/**
 * A line for each recent execution. It goes at the end of a result, where it stays for good: text that came and went
 * in the system prompt, or as a note, would cost the cache and break a history with signed thinking.
 */
export function describeRecent(history: readonly HistoryEntry[], settings: Settings): string {
  if (!settings.autoInjectExecMetadata || history.length < 2) return "";
  const title = "\n\n[Recent runs; more in hist]";
  let lines = "";
  for (const { id, code, output, error } of history.slice(-settings.execMetadataMaxEntries).reverse()) {
    const line = `\n#${id} ${preview(code, 70)} -> ${error ? `failed: ${preview(error, 50)}` : preview(output, 50)}`;
    if (title.length + line.length + lines.length > settings.execMetadataMaxChars) break;
    lines = line + lines;
  }
  return lines && title + lines;
}
