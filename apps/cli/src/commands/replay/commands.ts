import { type Command, Option } from "commander";
import { dbOption, urlOption } from "../../backend/store-option.js";
import { UsageError } from "../../usage-error.js";
import type { ReplayFlags } from "./run-replay.js";

const HELP = `
With no path, reads the logs of Claude Code, Codex, Gemini CLI, OpenCode and pi.
Also reads mini-swe-agent, SWE-agent, OpenHands and ATIF runs, and lists of OpenAI,
Anthropic, AI SDK or LangChain messages. No model is called.

Examples:
  rb replay --since 7d
  rb replay run.traj.json --explain
  rb replay runs.jsonl.gz --price-as claude-sonnet-4-6 --json`;

export function addReplayCommands(program: Command): void {
  program
    .command("replay")
    .description("Show what recorded runs cost, why, and what rb would have saved")
    .argument("[path...]", "transcripts, or folders of them (default: your agents' logs)")
    .option("--since <when>", "count only calls since a date (2026-05-01) or an age (12h, 7d, 2w)")
    .option("--per-run", "also show a row for each run")
    .addOption(
      new Option("--mode <mode>", "how tool output is shortened")
        .choices(["auto", "append-only", "classic", "off"])
        .default("auto"),
    )
    .option("--price-as <model>", "plan and price every call as this model's")
    .option("--run <text>", "replay only the runs whose id holds this text")
    .option("--explain", "show each call: state, scores, evidence, notes and what was shortened")
    .option("--dump <file>", "write the requests that rb would have sent, as JSON Lines")
    .option("--save", "keep the runs in the store, and learn patterns from them")
    .addOption(dbOption())
    .addOption(urlOption())
    .option("--json", "print the result as JSON")
    .addHelpText("after", HELP)
    .action(async (paths: string[], flags: ReplayFlags, command: Command) => {
      if (command.getOptionValueSource("db") === "cli" && !flags.save) throw new UsageError("--db needs --save.");
      if (flags.url && !flags.save) throw new UsageError("--url needs --save.");
      const { runReplay } = await import("./run-replay.js");
      await runReplay(paths, flags);
    });
}
