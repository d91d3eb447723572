import { homedir } from "node:os";
import { join } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { dbOption, type StoreFlags, urlOption } from "../../backend/store-option.js";
import { UsageError } from "../../usage-error.js";
import { wholeNumber } from "../../whole-number.js";

const MODES = ["auto", "append-only", "classic", "off"] as const;

export interface ProxyFlags extends StoreFlags {
  readonly port: number;
  readonly upstream?: Readonly<Record<string, string>>;
  readonly mode: (typeof MODES)[number];
  readonly shadow?: boolean;
  readonly maxCost?: number;
  readonly finishCheck?: boolean;
  readonly json?: boolean;
}

const PROXY_HELP = `
A request to /NAME/REST goes to that upstream's URL/REST. anthropic, openai and
gemini have their vendors' addresses unless you give others.

Example:
  rb proxy --upstream local=http://localhost:11434
  OPENAI_BASE_URL=http://127.0.0.1:8787/local/v1 python agent.py`;

const WRAP_HELP = `
rb's options come first. What follows the client's name is the client's.

Examples:
  rb wrap claude
  rb wrap --max-cost 5 codex -- resume --last
  rb wrap -- python agent.py`;

const userStore = (): string => join(process.env.XDG_DATA_HOME || join(homedir(), ".local", "share"), "rb", "rb.db");

function addUpstream(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, name, url] = /^([^=:/]+)=(.+)$/s.exec(text.trim()) ?? [];
  // The parser's own error would repeat the text, and an address can hold a key.
  if (!name || !url) throw new UsageError("--upstream takes NAME=URL, such as local=http://localhost:11434.");
  return { ...earlier, [name]: url };
}

function amount(text: string): number {
  if (/^\$?\d*\.?\d+$/.test(text) && /[1-9]/.test(text)) return Number(text.replace("$", ""));
  throw new InvalidArgumentError("Expected US dollars above 0, such as 2.50.");
}

const withProxyOptions = (command: Command, port: number) =>
  command
    .option("--port <port>", "the port on 127.0.0.1, or 0 for a free one", wholeNumber(0, 65_535), port)
    .option("--upstream <name=url>", "add or replace an upstream; may be repeated", addUpstream)
    .addOption(new Option("--mode <mode>", "how tool output is shortened").choices(MODES).default("auto"))
    .option("--shadow", "change nothing, and report what rb would have done")
    .option("--max-cost <usd>", "refuse a conversation's requests once it has cost this much", amount)
    .addOption(dbOption().default(userStore()))
    .addOption(urlOption());

export function addProxyCommands(program: Command, args: readonly string[]): void {
  withProxyOptions(program.command("proxy"), 8787)
    .description("Put rb in front of an agent in any language, by its base URL")
    .option("--json", "print the address as JSON")
    .addHelpText("after", PROXY_HELP)
    .action(async (flags: ProxyFlags) => (await import("./run-proxy.js")).runProxy(flags));

  // Every other command takes rb's own options anywhere in the line.
  const isWrap = args[0] === "wrap";
  withProxyOptions(program.enablePositionalOptions(isWrap).command("wrap"), 0)
    .description("Run Claude Code, Codex, OpenCode, Gemini CLI or any command through rb")
    .argument("<client>", "claude, codex, opencode, gemini, or any command")
    .argument("[args...]", "its arguments")
    .option("--finish-check", "send Claude Code back once if it stops on a claim that nothing backs")
    .option("--json", "print the closing summary as JSON, on standard error")
    .passThroughOptions(isWrap)
    .addHelpText("after", WRAP_HELP)
    .action(async (command: string, rest: string[], flags: ProxyFlags) =>
      (await import("./run-wrap.js")).runWrap(command, rest, flags),
    );
}
