import type { Command } from "commander";

export function addReasoningCommands(_program: Command): void {}
