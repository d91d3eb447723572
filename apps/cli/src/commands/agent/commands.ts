import { type Command, InvalidArgumentError, Option } from "commander";
import { dbOption, urlOption } from "../../backend/store-option.js";
import { addModelOptions } from "../../models/model-options.js";
import { wholeNumber } from "../../whole-number.js";

function dollars(text: string): number {
  const value = /^\d*\.?\d+$/.test(text) ? Number(text) : 0;
  if (value > 0) return value;
  throw new InvalidArgumentError("Expected US dollars above 0, as in 2.50.");
}

const profileOption = (standard: string): Option =>
  new Option("--tool-profile <name>", "which context tools to offer")
    .choices(["core", "reasoning", "full"])
    .default(standard);

export function addAgentCommands(program: Command): void {
  addModelOptions(program.command("agent"))
    .description("Work with an agent in this folder, on inputs of any size")
    .option(
      "-m, --message <text>",
      "ask one thing, print the answer and exit; without a terminal, it is read from input",
    )
    .option("-r, --resume [thread]", "carry on with a saved thread: the latest, or the one whose id starts so")
    .option("--auto-approve", "run commands and change files without asking")
    .option("--shell-allow-list <commands>", 'simple commands that need no approval, as in "ls,git status"')
    .option("--sub-query-model <model>", "a cheaper model for sub-queries")
    .option("--max-calls <n>", "the most model calls for one message, sub-queries included", wholeNumber(1), 500)
    .option("--max-cost <usd>", "make no further call once one message has cost this much", dollars)
    .option("--finish-check", "send the agent back once if its answer claims what its steps do not show")
    .addOption(profileOption("full"))
    .addOption(
      new Option("--threads <dir>", "where threads are saved (default: under ~/.rb/threads)").env("RB_THREADS"),
    )
    .option("--json", "print the answer, thread, refused calls and usage as JSON")
    .addHelpText(
      "after",
      '\nExamples:\n  rb agent --model anthropic:claude-sonnet-4-6\n  rb agent --message "Which errors are most common in @app.log?"',
    )
    .action(async (flags) => (await import("./run-agent.js")).runAgent(flags));

  addModelOptions(program.command("mcp"))
    .description("Serve the memory, impact and context tools for this folder over MCP, on standard input and output")
    .addOption(dbOption())
    .addOption(urlOption())
    .option("--codebase <id>", "whose findings to use (default: the folder's name)")
    .addOption(profileOption("reasoning"))
    .option("--tools <list>", "offer only these tools, or these groups: memory, impact, context, think")
    .addHelpText(
      "after",
      "\nA model adds sub-queries and reasonkit_think.\n\nExamples:\n  claude mcp add rb -- rb mcp\n  claude mcp add rb -- rb mcp --tools memory,impact",
    )
    .action(async (flags) => (await import("./serve-mcp.js")).serveMcp(flags, program.version() ?? ""));
}
