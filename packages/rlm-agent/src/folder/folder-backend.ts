import { getConfig } from "@langchain/langgraph";
import { folderFiles } from "@rb/rlm";
import { functionOption, parseOptions } from "@rb/types/internal";
import { type BackendProtocolV2, CompositeBackend, type ExecuteResponse, StateBackend } from "deepagents";
import { z } from "zod";
import { confinedFiles, type FileChange } from "./confined-files.js";
import { isAllowedCommand } from "./is-allowed-command.js";
import { runCommand } from "./run-command.js";

export interface FolderBackendOptions {
  /** Offers `execute`: for any command, or only for simple ones that start with an entry. Default false. */
  shell?: boolean | readonly string[];
  /** Variables for commands, besides `PATH`, `HOME`, the locale and the like. They get no others. */
  env?: Readonly<Record<string, string>>;
  /** Default 120,000. */
  commandTimeoutMs?: number;
  /** Hears what a command prints, as it comes. */
  onOutput?: (text: string, command: string) => void;
  /** Hears of each file that a file tool has written. What commands change is not reported. */
  onChange?: (change: FileChange) => void;
}

const optionsSchema = z.strictObject({
  shell: z.union([z.boolean(), z.array(z.string().trim().min(1))]).default(false),
  env: z.record(z.string(), z.string()).default({}),
  commandTimeoutMs: z.int().min(1).max(86_400_000).default(120_000),
  onOutput: functionOption<NonNullable<FolderBackendOptions["onOutput"]>>().optional(),
  onChange: functionOption<NonNullable<FolderBackendOptions["onChange"]>>().optional(),
});

/**
 * A backend on a real folder, which the model sees as `/` and which file tools cannot leave.
 *
 * @example
 * const backend = folderBackend("project", { shell: ["npm test"] });
 * const agent = createRlmAgent({ model: "anthropic:claude-sonnet-4-6", backend });
 */
export function folderBackend(root: string, options: FolderBackendOptions = {}): BackendProtocolV2 {
  const { shell, env, commandTimeoutMs: timeoutMs, onOutput, onChange } = parseOptions(optionsSchema, options);
  const folder = folderFiles(root);

  async function execute(command: string): Promise<ExecuteResponse> {
    if (Array.isArray(shell) && !isAllowedCommand(command, shell)) {
      throw new Error(
        `The command was not run. Allowed is one simple command, with no pipe, chain, redirection or substitution, that starts with: ${shell.join(", ")}.`,
      );
    }
    return runCommand(command, { cwd: folder.root, env, timeoutMs, onOutput, signal: getConfig()?.signal });
  }

  const files = { ...confinedFiles(folder, onChange), ...(shell && { id: "folder", execute }) };
  // deepagents saves summarised history as files. They belong to the thread, not in the user's folder.
  return new CompositeBackend(files, { "/conversation_history/": new StateBackend() });
}
