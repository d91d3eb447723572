import type { Command } from "commander";
import { dbOption } from "../../backend/store-option.js";
import type { DemoFlags } from "./run-demo.js";

export function addDemoCommands(program: Command): void {
  program
    .command("demo")
    .description("Watch rb steer an agent through a small buggy project")
    // Unlike the other commands, this one leaves RB_MODEL alone: a bare `npm start` must never run up a bill.
    .option("--model <model>", "anthropic:ID or openai:ID (default: a scripted model, with no key and no network)")
    .option("--base-url <url>", "the provider's address; with openai:ID, any compatible server")
    .option("--shadow", "let rb only watch, and send nothing of its own")
    .addOption(dbOption())
    // Nor does it read REASONBLOCKS_BASE_URL: a team's server must not get the demo's run and lesson unasked.
    .option("--url <address>", "save the run on this rb server instead, with REASONBLOCKS_API_KEY")
    .option("--json", "print the result as JSON")
    .addHelpText("after", "\nExamples:\n  rb demo\n  rb demo --model anthropic:claude-sonnet-4-6")
    .action(async (flags: DemoFlags) => {
      const { runDemo } = await import("./run-demo.js");
      await runDemo(flags);
    });
}
