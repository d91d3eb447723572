import { readdir, stat } from "node:fs/promises";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { AGENTS } from "./known-agents.js";

/** Where one agent keeps its sessions. */
export interface AgentLogs {
  readonly agent: string;
  /** The folders and databases that exist. Empty if the agent has none here. */
  readonly paths: readonly string[];
  readonly lookedIn: string;
}

/** The names of the logs in those folders, which hold other files too. Give it to `readRuns` as `only`. */
export const AGENT_LOG_NAME = /\.jsonl(\.zst|\.gz|\.record)?$|^session-.*\.json$/;

type Environment = Readonly<Record<string, string | undefined>>;

const namesIn = async (folder: string) => (await readdir(folder).catch(() => [])).sort();

async function existing(paths: readonly string[]): Promise<string[]> {
  // A path that is there but cannot be read is kept, so that reading it reports the cause.
  const isMissing = ({ code }: NodeJS.ErrnoException) => code === "ENOENT" || code === "ENOTDIR";
  const missing = await Promise.all(paths.map((path) => stat(path).then(() => false, isMissing)));
  return paths.filter((_, index) => !missing[index]);
}

/**
 * Finds the logs of Claude Code, Codex, Gemini CLI, OpenCode and pi, by each one's own variables and defaults.
 *
 * @example
 * const paths = (await findAgentLogs()).flatMap(({ paths }) => paths);
 * for await (const run of readRuns(paths, { only: AGENT_LOG_NAME })) console.log(run.agent, run.calls.length);
 */
export async function findAgentLogs(env: Environment = process.env): Promise<AgentLogs[]> {
  const home = (process.platform === "win32" ? env.USERPROFILE : env.HOME) || homedir();
  const folder = (variable: string, ...usual: string[]) =>
    env[variable]?.replace(/^~(?=$|[/\\])/, () => home) || join(home, ...usual);

  const claude = join(folder("CLAUDE_CONFIG_DIR", ".claude"), "projects");
  const codex = folder("CODEX_HOME", ".codex");
  const gemini = join(folder("GEMINI_CLI_HOME"), ".gemini", "tmp");
  const openCode = join(folder("XDG_DATA_HOME", ".local", "share"), "opencode");
  const databases = env.OPENCODE_DB
    ? [env.OPENCODE_DB]
    : (await namesIn(openCode)).filter((name) => /^opencode(-.+)?\.db$/.test(name));
  const pi = env.PI_CODING_AGENT_SESSION_DIR
    ? folder("PI_CODING_AGENT_SESSION_DIR")
    : join(folder("PI_CODING_AGENT_DIR", ".pi", "agent"), "sessions");

  const places: [agent: string, lookedIn: string, paths: string[]][] = [
    [AGENTS.claudeCode.name, claude, [claude]],
    [AGENTS.codex.name, codex, [join(codex, "sessions"), join(codex, "archived_sessions")]],
    [AGENTS.gemini.name, gemini, (await namesIn(gemini)).map((project) => join(gemini, project, "chats"))],
    [AGENTS.openCode.name, openCode, databases.map((name) => resolve(openCode, name))],
    [AGENTS.pi.name, pi, [pi]],
  ];
  return Promise.all(
    places.map(async ([agent, lookedIn, paths]) => ({ agent, lookedIn, paths: await existing(paths) })),
  );
}
