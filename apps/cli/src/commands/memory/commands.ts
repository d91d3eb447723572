import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import { projectOf } from "../../backend/project-folder.js";
import { dbOption, type StoreFlags, serverOf, urlOption } from "../../backend/store-option.js";
import { wholeNumber } from "../../whole-number.js";

function score(text: string): number {
  if (/^(?:0?\.\d+|0|1(?:\.0+)?)$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Expected a number from 0 to 1, such as 0.25.");
}

/** In a subfolder, the project is the one whose store was found, and a file there may be named from here. */
function defaultToStoresProject(command: Command): void {
  const { dir, file, ...store } = command.opts<StoreFlags & { dir?: string; file?: string }>();
  if (dir !== undefined) return;
  const found = command.getOptionValueSource("db") === "default" && !serverOf(store);
  const project = (found && projectOf(store.db)) || ".";
  command.setOptionValue("dir", project);
  if (project !== "." && file && existsSync(file)) command.setOptionValue("file", resolve(file));
}

export function addMemoryCommands(program: Command): void {
  const memory = program
    .command("memory")
    .description("Add, search, list and prune findings about a codebase")
    .addHelpText("after", '\nExample:\n  rb memory search "how are dates parsed"');
  const command = (name: string, description: string, example: string) =>
    memory
      .command(name)
      .description(description)
      .option("--dir <dir>", "the project's folder (default: the one whose store is found, or this one)")
      .option("--codebase <id>", "the codebase's id (default: the folder's name)")
      .option("--org <id>", "the organisation (default: the key's, or else default)")
      .option("--project <id>", "the project within it")
      .addOption(dbOption())
      .addOption(urlOption())
      .option("--json", "print the result as JSON")
      .hook("preAction", defaultToStoresProject)
      .addHelpText("after", `\nExample:\n  rb memory ${name} ${example}`);
  const actions = () => import("./memory-actions.js");

  command("add", "Store a finding", '"Dates are parsed as UTC" --file src/dates.ts')
    .argument("<content...>", "the finding, or - to read it from standard input")
    .option("--file <path>", "the file that it is about, from the project's folder")
    .option("--type <type>", "its kind, such as bug or behavior", "note")
    .option("--supersedes <id>", "the finding that it replaces")
    .action(async (content, flags) => (await actions()).add(content.join(" "), flags));

  command("search", "Find the findings that best match a query", '"how are dates parsed" --top 3')
    .argument("<query...>", "a topic, an identifier, an error or a path")
    .option("--top <count>", "the most findings to print", wholeNumber(1, 1000), 5)
    .option("--threshold <score>", "the lowest score to print, from 0 to 1", score, 0.25)
    .action(async (query, flags) => (await actions()).search(query.join(" "), flags));

  command("list", "List every finding, oldest first", "--codebase my-org/my-repo").action(async (flags) =>
    (await actions()).list(flags),
  );

  command("remove", "Remove findings by id", "0b9c1c1e-5d0a-4f6e-9a57-3d1f6f2f8a41")
    .argument("<id...>", "ids, as add and list print them")
    .action(async (ids, flags) => (await actions()).remove(ids, flags));

  command("prune", "Remove the findings whose file has changed or gone", "--importers --dry-run")
    .option("--importers", "also remove the findings about files that import a changed one")
    .option("--dry-run", "print what would be removed, and remove nothing")
    .action(async (flags) => (await actions()).prune(flags));
}
