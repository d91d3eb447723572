import { createRequire } from "node:module";
import { Command, CommanderError } from "commander";
import { addAgentCommands } from "./commands/agent/commands.js";
import { addDemoCommands } from "./commands/demo/commands.js";
import { addGraphCommands } from "./commands/graph/commands.js";
import { addMemoryCommands } from "./commands/memory/commands.js";
import { addProxyCommands } from "./commands/proxy/commands.js";
import { addReasoningCommands } from "./commands/reasoning/commands.js";
import { addReplayCommands } from "./commands/replay/commands.js";
import { addRunsCommands } from "./commands/runs/commands.js";
import { addServerCommands } from "./commands/server/commands.js";

/** Each of these only declares its commands, and loads their code when one runs, so that `--help` is quick. */
const COMMAND_GROUPS: readonly ((program: Command, args: readonly string[]) => void)[] = [
  addDemoCommands,
  addReplayCommands,
  addProxyCommands,
  addGraphCommands,
  addMemoryCommands,
  addRunsCommands,
  addServerCommands,
  addReasoningCommands,
  addAgentCommands,
];

const USAGE_ERRORS = ["UsageError", "OptionError"];

export async function main(args: readonly string[]): Promise<void> {
  const { version } = createRequire(import.meta.url)("../package.json") as { version: string };
  const program = new Command("rb")
    .description("Keeps LLM agents on track and lowers their bill.")
    .version(version)
    .addHelpText("after", "\nExample:\n  rb replay ~/.claude/projects")
    .configureOutput({
      outputError: (text, write) =>
        write(
          `rb: ${text
            .replace(/^error: /, "")
            .trim()
            .replace(/\n/g, " ")}\n`,
        ),
    })
    .exitOverride();
  for (const addCommands of COMMAND_GROUPS) addCommands(program, args);

  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // The reader of a pipe, such as `head`, has seen enough.
    if (error.code === "EPIPE") process.exit();
    process.stderr.write(`rb: cannot write the output: ${error.message}\n`);
    process.exit(1);
  });
  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    process.exitCode = await report(error);
  }
}

/** Prints the cause, unless the parser already has, and gives the exit code. */
async function report(error: unknown): Promise<number> {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  const [{ printable }, { messageOf }] = await Promise.all([import("@rb/text/internal"), import("@rb/types/internal")]);
  process.stderr.write(`rb: ${printable(messageOf(error)).replace(/\n\s*/g, " ")}\n`);
  return error instanceof Error && USAGE_ERRORS.includes(error.name) ? 2 : 1;
}
