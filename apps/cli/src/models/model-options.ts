import { type Command, Option } from "commander";

/** What `addModelOptions` puts among a command's options. */
export interface ModelOptions {
  model?: string;
  baseUrl?: string;
}

/** Declares `--model` and `--base-url`. It loads no provider, so `--help` stays quick. */
export const addModelOptions = (command: Command): Command =>
  command
    .addOption(new Option("--model <model>", "anthropic:ID, openai:ID or claude-cli").env("RB_MODEL"))
    .option("--base-url <url>", "the provider's address; with openai:ID, any compatible server");
