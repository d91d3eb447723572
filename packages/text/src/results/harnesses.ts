/**
 * What one agent harness adds to its tools' results, and how it names its tools. To support another, add a row.
 * A result does not say which harness made it, so each pattern must be particular enough to be tried on any result.
 */
export interface Harness {
  readonly name: string;
  /** What stands ahead of a command's output. */
  readonly opening?: RegExp;
  /** What stands behind it. */
  readonly closing?: RegExp;
  /** Finds the exit code in either. */
  readonly exitCode?: RegExp;
  /** Says that the command has not ended yet. */
  readonly running?: RegExp;
  /** The tags of a block, anywhere in a result, that tells the model what to do. */
  readonly instructionTag?: string;
  /** A line that says that the harness itself has left something out. */
  readonly truncation?: RegExp;
  /** The start of a line in which a tool refuses an edit. */
  readonly refusedEdit?: RegExp;
  /** The start of a result that passes on what the user said. */
  readonly userSpeaks?: RegExp;
  /** The start of a result that only refers to an earlier read of the same file. */
  readonly unchangedFile?: RegExp;
  /** The start of a result for a call that was never made, because another call failed. */
  readonly notRun?: RegExp;
  /** The start of a message in the user's role that brings news, and asks for nothing. */
  readonly notice?: RegExp;
  /** What stands in the user's role ahead of the user's own words. */
  readonly preamble?: RegExp;
  /** Tools whose results instruct the agent: skills, plans, the user's answers and sub-agents' reports. */
  readonly briefingTools?: readonly string[];
  /** Tools whose newest call holds the whole to-do list. */
  readonly todoTools?: readonly string[];
  /** Tools that only keep the agent's own list of tasks. */
  readonly planningTools?: readonly string[];
  /** Tools that give more output of a command that is under way. */
  readonly waitingTools?: readonly string[];
  /** A tool whose input is a script, and how that script calls the other tools. */
  readonly script?: { readonly tool: string; readonly call: RegExp };
}

const HARNESSES: readonly Harness[] = [
  {
    name: "Claude Code",
    opening: /^Exit code \d+(?:\n|$)/,
    exitCode: /^Exit code (\d+)/,
    running: /^Command running in background|<status>running<\/status>/,
    instructionTag: "system-reminder",
    truncation: /^<\/?persisted-output>|^Output too large\b|^\(Results are truncated|^\.\.\. \[\d+ \w+ truncated\]/,
    refusedEdit: /^\W{0,4}(?:tool_use_error>|String to replace not found)/,
    userSpeaks: /^(?:The user doesn't want to|User has (?:answered|approved)|Your questions have been answered)/,
    unchangedFile: /^(?:File unchanged since (?:your )?last [rR]ead|Wasted call — file unchanged)/,
    notRun: /^<tool_use_error>(?:Sibling tool call errored|Cancelled: parallel tool call)/,
    notice: /^\s*(?:<task-notification>|Stop hook)/,
    preamble: /^(?:\s*<system-reminder>[\s\S]*?<\/system-reminder>)+\s*|^This session is being continued from[\s\S]*/,
    planningTools: ["TaskCreate", "TaskUpdate"],
    briefingTools: ["Skill", "Task", "Agent", "AskUserQuestion", "EnterPlanMode", "ExitPlanMode", "ToolSearch"],
    todoTools: ["TodoWrite"],
    waitingTools: ["BashOutput", "TaskOutput"],
  },
  {
    name: "Codex",
    opening:
      /^(?:Command: [\s\S]*?\n(?=Chunk ID: ))?(?:(?:Chunk ID: |Wall time:? |Process (?:exited|running) with |Original token count: |Total output lines: |Exit code: |Script (?:completed|failed|running)).*\n)+Output:\n*/,
    exitCode: /^(?:Process exited with code|Exit code:) (-?\d+)/m,
    running: /^(?:Process running with session|Script running with cell) ID|"session_id": ?\d/m,
    truncation: /^Warning: truncated output|^Total output lines: \d|…\d+ (?:tokens|chars) truncated…/,
    refusedEdit: /^apply_patch verification failed/,
    notice: /^\s*<subagent_notification>/,
    preamble: /^(?:# AGENTS\.md instructions|<environment_context>|<user_instructions>)[\s\S]*/,
    briefingTools: ["spawn_agent", "wait_agent", "close_agent", "request_user_input"],
    todoTools: ["update_plan"],
    waitingTools: ["write_stdin", "wait"],
    script: { tool: "exec", call: /\btools\.(\w+)\(/g },
  },
  {
    name: "Gemini CLI",
    opening: /^<untrusted_context>\n(?:Output: )?/,
    closing: /(?:\n(?:Exit Code|Signal|Background PIDs|Process Group PGID): .*)*\n<\/untrusted_context>\s*$/,
    exitCode: /^Exit Code: (-?\d+)/m,
    running: /^Background PIDs: \d/m,
    preamble: /^<session_context>[\s\S]*?<\/session_context>\s*/,
    briefingTools: ["activate_skill", "ask_user", "exit_plan_mode", "invoke_agent", "codebase_investigator"],
    todoTools: ["write_todos"],
  },
  {
    name: "OpenCode",
    truncation: /^\.\.\.output truncated\.\.\.|^Full output saved to: |^\((?:Showing lines|Output capped|End of file)/,
    briefingTools: ["skill", "task", "question"],
    todoTools: ["todowrite"],
  },
  {
    name: "mini-swe-agent",
    opening: /^<returncode>-?\d+<\/returncode>\n?(?:<output>\n?)?/,
    closing: /\n?<\/output(?:_tail)?>\s*$/,
    exitCode: /<returncode>(-?\d+)/,
    instructionTag: "warning",
    truncation: /^<\/?(?:elided_chars|output_head|output_tail)>|^\d+ characters elided$/,
  },
  {
    name: "SWE-agent",
    opening: /^OBSERVATION:\n/,
    closing: /\n\(Open file: .*\)\n\(Current directory: .*\)\nbash-\$\s*$/,
    truncation: /<response clipped>/,
    refusedEdit: /^\W{0,4}(?:No replacement was performed|Your proposed edit has introduced)/,
  },
  {
    name: "OpenHands",
    closing:
      /(?:(?:^|\n)\[(?:The command (?:completed|has no new|timed out)|Command finished|Current working directory|Python interpreter).*\])+\s*$/,
    exitCode: /with exit code (-?\d+)/,
    running: /^\[The command (?:has no new output|timed out) after/m,
    truncation: /^\[\.\.\. Observation truncated/,
  },
  {
    name: "Terminus",
    opening: /^New Terminal Output:\n*/,
    truncation: /^\[\.\.\. output limited to \d+ bytes/,
  },
];

/** One column of the table, without its empty cells. */
export const harnessFacts = <Key extends keyof Harness>(key: Key): NonNullable<Harness[Key]>[] =>
  HARNESSES.flatMap((harness) => (harness[key] === undefined ? [] : [harness[key]]));

/** A test for whether any harness's pattern matches the start of a text. */
export function anyHarness(
  key: "notRun" | "notice" | "running" | "truncation" | "refusedEdit" | "userSpeaks" | "unchangedFile",
) {
  const patterns = harnessFacts(key);
  return (text: string): boolean => patterns.some((pattern) => pattern.test(text.slice(0, 1000)));
}

/** The names that the harnesses give to one sort of tool. */
export const harnessTools = (
  key: "planningTools" | "briefingTools" | "todoTools" | "waitingTools",
): ReadonlySet<string> => new Set(harnessFacts(key).flat());
