import { type Command, InvalidArgumentError, Option } from "commander";
import { dbOption, urlOption } from "../../backend/store-option.js";
import { wholeNumber } from "../../whole-number.js";

function fraction(text: string): number {
  if (text.trim() !== "" && Number(text) >= 0 && Number(text) <= 1) return Number(text);
  throw new InvalidArgumentError("Expected a number from 0 to 1, such as 0.5.");
}

const example = (text: string) => `\nExample:\n  ${text}`;

const SERVER_VARIABLES = `
Also read from the environment: REASONBLOCKS_KEYS, RATE_LIMIT_PER_SEC, RATE_LIMIT_BURST,
MAX_BODY_BYTES, CORS_ALLOWED_ORIGINS and RB_RETENTION_DAYS.`;

export function addServerCommands(program: Command): void {
  program
    .command("serve")
    .description("Serve the REST API and the dashboard")
    .addOption(new Option("--host <host>", "the address to listen on").env("RB_HOST").default("127.0.0.1"))
    .addOption(
      new Option("--port <port>", "the port, or 0 for a free one")
        .env("RB_PORT")
        .argParser(wholeNumber(0, 65_535))
        .default(8000),
    )
    .addOption(dbOption())
    .option("--retention-days <days>", "delete runs that have not changed for this long", wholeNumber(1, 100_000))
    .addOption(new Option("--no-link", "make no sign-in link, which is an admin's key").env("RB_NO_LINK"))
    .option("--json", "print the address, the link and any new key as JSON")
    .addHelpText("after", `${SERVER_VARIABLES}\n${example("rb serve --db postgres://rb@localhost/rb")}`)
    .action(async (flags) => (await import("./serve.js")).serve(flags));

  const keys = program
    .command("keys")
    .description("Create, list and revoke API keys")
    .addHelpText("after", example("rb keys create --org acme"));
  const keysCommand = (name: string, description: string, args: string) =>
    keys
      .command(name)
      .description(description)
      .addOption(dbOption())
      .option("--json", "print the result as JSON")
      .addHelpText("after", example(`rb keys ${name} ${args}`));
  const keyActions = () => import("./key-actions.js");

  keysCommand("create", "Make a key, and print it this once", "--org acme --project billing --name ci")
    .option("--org <id>", "the organisation whose data it reaches", "default")
    .option("--project <id>", "hold it to one project")
    .option("--name <name>", "what it is for")
    .option("--test", "start it with rb_test_ instead of rb_live_")
    .action(async (flags) => (await keyActions()).create(flags));
  keysCommand("list", "List keys, without their secrets", "--org acme")
    .option("--org <id>", "only this organisation's")
    .action(async (flags) => (await keyActions()).list(flags));
  keysCommand("revoke", "Stop a key from working, on every server at once", "key_3f9a1c07be52")
    .argument("<id>", 'the key\'s id, the key itself, or "link" for every browser that a sign-in link let in')
    .option("--org <id>", "only if it is this organisation's")
    .action(async (id, flags) => (await keyActions()).revoke(id, flags));

  program
    .command("report")
    .description("Print an A/B experiment's report")
    .argument("<experiment>", "the experiment's id")
    .option(
      "--on-fraction <share>",
      "the share of units that should have rb on (default: as planned, or 0.5)",
      fraction,
    )
    .option("--org <id>", "whose experiment, where several organisations use its id")
    .option("--project <id>", "whose, where several projects do")
    .option("--no-project", "the one that belongs to no project")
    .addOption(dbOption())
    .addOption(urlOption())
    .option("--json", "print the report as JSON")
    .addHelpText("after", example("rb report march-rollout --url https://rb.example.com"))
    .action(async (id, flags) => (await import("./show-report.js")).showReport(id, flags));
}
