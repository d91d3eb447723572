import type { FakeProvider, FakeReply, FakeRequest, Workplace } from "@rb/testing";

/** What a test must know of one client: how its user sets it up, and how a model calls its tools. */
export interface CodingAgent {
  readonly program: string;
  /** Writes the user's settings, and gives more variables. */
  setUp(place: Workplace, fake: FakeProvider): Record<string, string> | undefined;
  start(prompt: string): string[];
  resume(prompt: string): string[];
  /** Gives the arguments that make it compact its last conversation, after any change to its settings. */
  compact(place: Workplace): string[];
  readonly summary?: FakeReply;
  kindOf(request: FakeRequest): "main" | "sub" | "compaction" | "side";
  readonly subAgentEnd?: FakeReply;
  shell(command: string): FakeReply;
  readOutput(input: object): FakeReply;
  subAgent(task: string): FakeReply[];
}

export const calls = (name: string, input: unknown): FakeReply => ({ toolCalls: [{ name, input }] });

const CLAUDE_ARGS = ["--permission-mode", "default", "--allowedTools", "Bash,Read,Edit", "-p"];

export const claudeCode: CodingAgent = {
  program: "claude",
  setUp: (place, fake) => void place.write(".claude/settings.json", { env: { ANTHROPIC_BASE_URL: fake.url } }),
  start: (prompt) => [...CLAUDE_ARGS, prompt],
  resume: (prompt) => ["--continue", ...CLAUDE_ARGS, prompt],
  compact: () => claudeCode.resume("/compact"),
  kindOf({ headers, tools }) {
    const kind = headers["x-claude-code-request-class"];
    if (kind === "compaction") return kind;
    if (tools.length === 0 || kind === "auxiliary") return "side";
    return headers["x-claude-code-agent-id"] ? "sub" : "main";
  },
  shell: (command) => calls("Bash", { command }),
  readOutput: (input) => calls("mcp__rb__read_output", input),
  subAgent: (prompt) => [calls("Agent", { description: "Count", prompt, run_in_background: false })],
};

const OPENCODE_ARGS = ["run", "--model", "anthropic/claude-opus-5-5"];

export const openCode: CodingAgent = {
  program: "opencode",
  setUp(place, fake) {
    const provider = { anthropic: { options: { baseURL: fake.openaiUrl } } };
    place.write(".config/opencode/opencode.jsonc", `// Mine\n${JSON.stringify({ provider, snapshot: false })}`);
    return {};
  },
  start: (prompt) => [...OPENCODE_ARGS, prompt],
  resume: (prompt) => [...OPENCODE_ARGS, "--continue", prompt],
  compact(place) {
    const models = { "claude-opus-5-5": { limit: { context: 10_000, output: 1000 } } };
    place.write("project/opencode.json", { provider: { anthropic: { models } } });
    return openCode.resume("Go on.");
  },
  kindOf({ headers, tools, task }) {
    if (tools.length === 0) return task.startsWith("Generate a title") ? "side" : "compaction";
    return headers["x-opencode-parent-session-id"] ? "sub" : "main";
  },
  shell: (command) => calls("bash", { command, description: "Run" }),
  readOutput: (input) => calls("rb_read_output", input),
  subAgent: (prompt) => [calls("task", { description: "Count", prompt, subagent_type: "general" })],
};

const CODEX_ARGS = ["exec", "--skip-git-repo-check", "--dangerously-bypass-approvals-and-sandbox"];
const script = (input: string): FakeReply => ({ toolCalls: [{ name: "exec", input, custom: true }] });
const collaborates = (name: string, input: object): FakeReply => ({
  toolCalls: [{ name, input, namespace: "collaboration" }],
});

export const codex: CodingAgent = {
  program: "codex",
  setUp: (place, fake) =>
    void place.write(".codex/config.toml", `openai_base_url = "${fake.openaiUrl}"\n[analytics]\nenabled = false\n`),
  start: (prompt) => [...CODEX_ARGS, prompt],
  resume: (prompt) => [...CODEX_ARGS, "resume", "--last", prompt],
  compact: () => ["-c", "model_auto_compact_token_limit=1000", ...codex.resume("Go on.")],
  summary: { compaction: "The build lacks left-pad." },
  kindOf({ headers }) {
    const kind = JSON.parse(String(headers["x-codex-turn-metadata"])).request_kind;
    if (kind !== "turn") return kind === "compaction" ? kind : "side";
    return headers["thread-id"] === headers["session-id"] ? "main" : "sub";
  },
  shell: (cmd) =>
    script(`const r = await tools.exec_command(${JSON.stringify({ cmd, login: false })}); text(r.output);`),
  readOutput: (input) => script(`text((await tools.mcp__rb__read_output(${JSON.stringify(input)})).content[0].text);`),
  subAgent: (message) => [collaborates("spawn_agent", { task_name: "count", message }), collaborates("wait_agent", {})],
};

const GEMINI_ARGS = ["--yolo", "--model", "gemini-3-pro-preview"];

export const geminiCli: CodingAgent = {
  program: "gemini",
  setUp(place, fake) {
    place.write(".gemini/settings.json", {
      security: { auth: { selectedType: "gemini-api-key" } },
      privacy: { usageStatisticsEnabled: false },
      // As the guide says to.
      mcpServers: { rb: { httpUrl: "$RB_PROXY_URL/rb/mcp", headers: { "x-rb-caller": "$RB_PROXY_KEY" }, trust: true } },
    });
    place.write(".gemini/.env", `GOOGLE_GEMINI_BASE_URL=${fake.url}\n`);
    return { GEMINI_CLI_TRUST_WORKSPACE: "true" };
  },
  start: (prompt) => [...GEMINI_ARGS, "-p", prompt],
  resume: (prompt) => [...GEMINI_ARGS, "--resume", "latest", "-p", prompt],
  compact(place) {
    place.write("project/.gemini/settings.json", { model: { compressionThreshold: 0.001 } });
    return geminiCli.resume("Go on.");
  },
  kindOf({ tools, system }) {
    if (tools.length === 0) return system.includes("state_snapshot") ? "compaction" : "side";
    return tools.includes("complete_task") ? "sub" : "main";
  },
  subAgentEnd: calls("complete_task", { result: { response: "There is one file." } }),
  shell: (command) => calls("run_shell_command", { command }),
  readOutput: (input) => calls("mcp_rb_read_output", input),
  subAgent: (prompt) => [calls("invoke_agent", { agent_name: "generalist", prompt })],
};
