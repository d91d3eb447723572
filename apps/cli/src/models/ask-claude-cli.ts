import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { UsageError } from "../usage-error.js";

/** Text in, text out: no tools, no MCP servers, and nothing added to the user's list of sessions. */
const TEXT_ONLY = ["-p", "--output-format", "text", "--strict-mcp-config", "--no-session-persistence", "--tools", ""];

/** One `claude -p` call. The prompt goes by standard input, where no length limit or option parser meets it. */
export async function askClaudeCli(prompt: string, model?: string, signal?: AbortSignal): Promise<string> {
  // Claude Code may refuse to start where CLAUDECODE says that it is inside itself, as it is under the plugin.
  const { CLAUDECODE: _nested, ...env } = process.env;
  const child = spawn("claude", [...(model ? [`--model=${model}`] : []), ...TEXT_ONLY], { env, signal });
  // A program that exits before it has read the prompt is reported by its exit code.
  child.stdin.on("error", () => {}).end(prompt);
  const [reply, complaint] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]).catch(
    (error: NodeJS.ErrnoException) => {
      if (error.code !== "ENOENT") throw error;
      throw new UsageError("No `claude` program is on PATH. Install Claude Code, or use anthropic:ID or openai:ID.");
    },
  );
  if (child.exitCode === 0) return reply;
  throw new Error(`claude ended with ${child.signalCode ?? `code ${child.exitCode}`}: ${complaint.trim() || reply}`);
}
