import type { Command } from "commander";

export function addGraphCommands(_program: Command): void {}
