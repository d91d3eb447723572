import { type Command, InvalidArgumentError, Option } from "commander";
import { dbOption, urlOption } from "../../backend/store-option.js";
import { wholeNumber } from "../../whole-number.js";

/** Any other word would be stored as the run's ending, and leave it ungraded with no warning. */
function grade(text: string): string {
  const [, word, reason] = /^\s*(success|failure)\s*(?::(.*))?$/is.exec(text) ?? [];
  if (!word) throw new InvalidArgumentError('Expected success, failure or "failure: REASON".');
  return [word.toLowerCase(), reason?.trim()].filter(Boolean).join(": ");
}

export function addRunsCommands(program: Command): void {
  const runs = program
    .command("runs")
    .description("List, show and grade stored runs")
    .addHelpText("after", "\nExample:\n  rb runs grade ticket-4711 success");
  const command = (name: string, description: string, args: string) =>
    runs
      .command(name)
      .description(description)
      .addOption(dbOption())
      .addOption(urlOption())
      .option("--json", "print the result as JSON")
      .addHelpText("after", `\nExample:\n  rb runs ${name} ${args}`);
  const actions = () => import("./run-actions.js");
  const ID = "the run's id, or a part of it that fits no other run";

  command("list", "List runs, the newest first", "--status ungraded")
    .argument("[words...]", "look for these in a run's id, task, agent, model or outcome")
    .addOption(
      new Option("--status <status>", "only these runs").choices(["running", "ungraded", "success", "failure"]),
    )
    .option("--stuck", "only runs in which the agent was stuck")
    .option("--limit <count>", "how many to list", wholeNumber(1, 1000), 20)
    .action(async (words, flags) => (await actions()).list(words, flags));
  command("show", "Print a run's totals, and what rb found in it", "ticket-4711")
    .argument("<id>", ID)
    .action(async (id, flags) => (await actions()).show(id, flags));
  command("grade", "Say whether a run did its job. A new grade replaces the old", 'ticket-4711 "failure: wrong refund"')
    .argument("<id>", ID)
    .argument("<outcome>", 'success, failure or "failure: REASON"', grade)
    .allowExcessArguments(false)
    .action(async (id, outcome, flags) => (await actions()).grade(id, outcome, flags));
}
