import type { RunOptions } from "@rb/core";
import type { Transcript } from "@rb/types";
import { z } from "zod";

/** What a request's headers say about the conversation that it belongs to. */
export interface Identity {
  /** The coding agent that sent it, if the proxy knows it. */
  readonly client?: string;
  /** The client's own id. Without one, the conversation is found by its history. */
  readonly conversation?: string | undefined;
  /** For a sub-agent: the conversation that started it, and its kind. */
  readonly parent?: string | undefined;
  readonly agentType?: string | null;
  /** Whether this is a side request: a title, a suggestion or a compaction, which is no step of the conversation. */
  isSide(transcript: Transcript): boolean;
}

const hasNoTools = ({ hasTools }: Transcript) => hasTools === false;

export const claudeConversation = (sessionId: string, agentId?: string | null): string =>
  `claude-code/${sessionId}/${agentId ?? ""}`;

/** How Claude Code's compaction and its suggested next prompt begin, for when it sends no class. */
const CLAUDE_SIDE_PROMPT = /^(?:CRITICAL: Respond with TEXT ONLY|\[SUGGESTION MODE)/m;

function claudeCode(headers: Headers): Identity | undefined {
  const session = headers.get("x-claude-code-session-id");
  if (!session) return undefined;
  const agent = headers.get("x-claude-code-agent-id");
  const kind = headers.get("x-claude-code-request-class");
  const asksAside = ({ messages }: Transcript) => {
    const newest = messages.findLast(({ role }) => role !== "system");
    return newest?.role === "user" && CLAUDE_SIDE_PROMPT.test(newest.text);
  };
  return {
    client: "claude-code",
    conversation: claudeConversation(session, agent),
    parent: agent ? claudeConversation(session) : undefined,
    agentType: headers.get("x-claude-code-agent-type"),
    isSide: (transcript) =>
      hasNoTools(transcript) || (kind ? kind === "compaction" || kind === "auxiliary" : asksAside(transcript)),
  };
}

function codex(headers: Headers): Identity | undefined {
  const thread = headers.get("thread-id");
  if (!thread || !headers.has("originator")) return undefined;
  const session = headers.get("session-id") ?? thread;
  const kind = /"request_kind":\s*"(\w+)"/.exec(headers.get("x-codex-turn-metadata") ?? "")?.[1] ?? "turn";
  return {
    client: "codex",
    conversation: `codex/${thread}`,
    parent: session === thread ? undefined : `codex/${session}`,
    isSide: (transcript) => kind !== "turn" || hasNoTools(transcript),
  };
}

function openCode(headers: Headers): Identity | undefined {
  const session = headers.get("x-opencode-session-id");
  if (!session) return undefined;
  const parent = headers.get("x-opencode-parent-session-id");
  return {
    client: "opencode",
    conversation: `opencode/${session}`,
    parent: parent ? `opencode/${parent}` : undefined,
    isSide: hasNoTools,
  };
}

const geminiCli = (headers: Headers): Identity | undefined =>
  headers.get("user-agent")?.startsWith("GeminiCLI") ? { client: "gemini-cli", isSide: hasNoTools } : undefined;

/** An unknown agent may act through plain text, so its requests are steps even without tools. */
const anyAgent = (headers: Headers): Identity => ({
  conversation: headers.get("x-rb-conversation") || undefined,
  isSide: () => headers.get("x-rb-side") === "true",
});

export const identify = (headers: Headers): Identity =>
  claudeCode(headers) ?? codex(headers) ?? openCode(headers) ?? geminiCli(headers) ?? anyAgent(headers);

const name = z.string().min(1).max(512);

const runHeadersSchema = z
  .object({
    "x-rb-agent": name.optional(),
    "x-rb-experiment": name.optional(),
    "x-rb-unit": name.optional(),
    "x-rb-on-fraction": z.string().min(1).pipe(z.coerce.number<string>().min(0).max(1)).optional(),
  })
  .refine((headers) => !headers["x-rb-experiment"] === !headers["x-rb-unit"], {
    path: ["x-rb-unit"],
    error: "x-rb-experiment and x-rb-unit go together",
  });

/** The options that a request gives its run. Throws a `ZodError` that names a bad header. */
export function runOptionsOf(headers: Headers, { client, parent, agentType }: Identity): RunOptions {
  const given = runHeadersSchema.parse(Object.fromEntries(headers));
  const { "x-rb-experiment": experimentId, "x-rb-unit": unitId, "x-rb-on-fraction": onFraction } = given;
  const agentName = given["x-rb-agent"] ?? (parent ? `${client}/${agentType ?? "sub-agent"}` : client);
  return {
    framework: client ?? "proxy",
    ...(agentName && { agentName }),
    ...(experimentId && unitId && { experiment: { experimentId, unitId, onFraction } }),
  };
}
