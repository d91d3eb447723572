import type { Command } from "commander";
import { wholeNumber } from "../../whole-number.js";
import type { ImpactOptions } from "./show-impact.js";

export function addGraphCommands(program: Command): void {
  program
    .command("graph")
    .description("Show which files import which, in Python, TypeScript and JavaScript")
    .argument("[dir]", "the project's folder", ".")
    .option("--json", "print every node, edge, unresolved import and problem")
    .addHelpText("after", "\nExample:\n  rb graph . --json")
    .action(async (directory: string, options: { json?: boolean }) => {
      const { showGraph } = await import("./show-graph.js");
      await showGraph(directory, options);
    });

  program
    .command("impact")
    .description("Show the files and tests that a change can affect")
    .argument("[file...]", "changed files, by path or by the end of one")
    .option("--since <rev>", "add the files changed since this branch left a git revision, committed or not")
    .option("--dir <dir>", "the project's folder", ".")
    .option("--depth <hops>", "list importers only this far away (default: any distance)", wholeNumber(0))
    .option("--tests", "print only the affected tests, one a line")
    .option("--json", "print the result as JSON")
    .addHelpText("after", "\nExamples:\n  rb impact src/db.ts\n  rb impact --since main --tests")
    .action(async (files: string[], options: ImpactOptions) => {
      const { showImpact } = await import("./show-impact.js");
      await showImpact(files, options);
    });
}
