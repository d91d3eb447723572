// Claude Code's session log, and the stream of the same messages that it prints with `--output-format stream-json`.
import { z } from "zod";
import { AGENTS } from "../agents/known-agents.js";
import { addAnthropicPrompt, anthropicMessage, anthropicReply, anthropicUsage } from "./anthropic-message.js";
import { Conversation } from "./conversation.js";
import { optional, time, tokens } from "./fields.js";
import { check, type FoundRun, isObject, type LogFormat, type LogReader, type Warn } from "./format.js";
import { isMessage } from "./message-list.js";
import { OutputCounts } from "./output-counts.js";

const text = optional(z.string());
const flag = optional(z.boolean());

const entry = z.object({
  type: z.string(),
  subtype: text,
  uuid: text,
  /** Null where a conversation begins. The stream of messages has none at all. */
  parentUuid: z.string().nullish(),
  sessionId: text,
  session_id: text,
  isSidechain: flag,
  agentId: text,
  parent_tool_use_id: text,
  isMeta: flag,
  isCompactSummary: flag,
  timestamp: time,
  requestId: text,
  request_id: text,
});

const usage = optional(anthropicUsage);
const streamEvent = z.object({
  event: z.object({ type: z.string(), usage: optional(z.object({ output_tokens: tokens })) }),
});
const turnResult = z.object({ usage: optional(z.object({ output_tokens: tokens })) });
const sideCall = z.object({
  attachment: z.object({ sent: optional(z.object({ model: text })), came: optional(z.object({ usage })) }),
});

type Entry = z.output<typeof entry>;

interface Thread {
  readonly name: string;
  sessionId?: string | undefined;
  readonly conversation: Conversation;
  readonly outputs: OutputCounts;
  /** For each prompt's parent line, how long the history was there. A second prompt under it is a rewind. */
  readonly branchPoints: Map<string, number>;
}

function startAgain({ conversation, branchPoints }: Thread): void {
  conversation.rewind(0);
  branchPoints.clear();
}

const sessionOf = (line: Entry) => line.sessionId ?? line.session_id;

const MAIN = "";
const SIDE_CALLS = "side-calls";
/** The model that Claude Code names on a message that it wrote itself, such as an API error. */
const NO_MODEL = "<synthetic>";

class ClaudeCodeReader implements LogReader {
  readonly #warn: Warn;
  readonly #threads: Thread[] = [];
  readonly #latestThreads = new Map<string, Thread>();
  readonly #threadOfLine = new Map<string, string>();
  /** An exporter may write null for every parent. */
  #namesParents = false;
  /** The model that the harness last asked on its own account. */
  #sideModel: string | undefined;

  constructor(warn: Warn) {
    this.#warn = warn;
  }

  add(given: unknown): void {
    // These lines repeat each request as it was sent.
    if (isObject(given) && String(given.type).startsWith("api-request")) return;
    const line = check(entry, given);
    const { message, attachment } = given as { message?: unknown; attachment?: unknown };
    // A resumed session writes earlier lines again.
    if (line.uuid && this.#threadOfLine.has(line.uuid)) return;
    this.#namesParents ||= Boolean(line.parentUuid);
    const name = this.#threadName(line);
    if (line.uuid) this.#threadOfLine.set(line.uuid, name);
    const thread = this.#threadFor(name, line);

    if (line.subtype === "compact_boundary") startAgain(thread);
    else if (line.type === "stream_event") {
      const { event } = check(streamEvent, given);
      if (event.type === "message_delta" && event.usage) thread.outputs.settleLatest(event.usage.output_tokens);
    } else if (line.type === "result") thread.outputs.settleTurn(check(turnResult, given).usage?.output_tokens);
    else if (isObject(attachment) && attachment.type === "model_call") this.#addSideCall(thread, line, given);
    else if (line.type === "user" || line.type === "assistant" || isMessage(message)) {
      thread.sessionId = sessionOf(line) ?? thread.sessionId;
      this.#addMessage(thread, line, message);
    }
  }

  finish(): FoundRun[] {
    if (this.#threads.some(({ conversation }) => conversation.hasWaitingResults))
      this.#warn("left out a tool result that answers no recorded call");
    for (const { outputs } of this.#threads) outputs.estimateTheRest();
    const firstMain = this.#threads.findIndex(({ name }) => name === MAIN);
    return this.#threads.map(({ name, sessionId, conversation }, index) => ({
      id: sessionId && (name === MAIN ? sessionId : `${sessionId}/${name}`),
      format: "claude-code",
      part: name !== MAIN ? name : index === firstMain ? undefined : sessionId,
      agent: AGENTS.claudeCode.name,
      task: conversation.task,
      calls: conversation.calls,
    }));
  }

  /** A resumed session may change its id, but its lines follow on. One that was only joined to the file starts afresh. */
  #threadFor(name: string, line: Entry): Thread {
    const latest = this.#latestThreads.get(name);
    const session = line.uuid && !line.parentUuid ? sessionOf(line) : undefined;
    const isAnother = session && latest?.sessionId && session !== latest.sessionId;
    if (latest && !isAnother) return latest;
    // The line of a quick tool's result can be written before that of its call.
    const conversation = new Conversation(this.#warn, { resultsMayLead: true });
    const thread = { name, conversation, outputs: new OutputCounts(), branchPoints: new Map() };
    this.#threads.push(thread);
    this.#latestThreads.set(name, thread);
    return thread;
  }

  /** Older versions give a sub-agent no id, so its lines are found through their parents. */
  #threadName({ isSidechain, agentId, parent_tool_use_id: toolUse, parentUuid, uuid }: Entry): string {
    if (toolUse) return `agent-${toolUse}`;
    if (!isSidechain) return MAIN;
    return agentId ? `agent-${agentId}` : this.#threadOfLine.get(parentUuid ?? "") || `agent-${uuid}`;
  }

  /** A compaction or another call of the harness's own is logged as what was sent, and then what came. */
  #addSideCall(thread: Thread, line: Entry, given: unknown): void {
    const { sent, came } = check(sideCall, given).attachment;
    this.#sideModel = sent?.model ?? this.#sideModel;
    if (!came?.usage) return;
    const side = this.#threadFor(SIDE_CALLS, line);
    side.sessionId = sessionOf(line) ?? thread.sessionId;
    startAgain(side);
    const id = line.uuid && `claude ${line.uuid}`;
    side.conversation.reply({ id, isSideCall: true, model: this.#sideModel, usage: came.usage, time: line.timestamp });
  }

  #addMessage(thread: Thread, line: Entry, given: unknown): void {
    const { name, conversation, outputs, branchPoints } = thread;
    const message = check(anthropicMessage, given, "message");
    if (message.role === "assistant") {
      if (message.model === NO_MODEL) return;
      // Some gateways give every reply the same id, so a copy must also have its request's id or time, and its input.
      const request = line.requestId ?? line.request_id ?? line.timestamp ?? line.uuid;
      const { fresh, cacheRead, extraCalls } = message.usage ?? {};
      const id =
        message.id && request
          ? ["claude", message.id, request, message.model, fresh, cacheRead, extraCalls?.length].join()
          : undefined;
      conversation.reply({ ...anthropicReply(message, this.#warn), id, time: line.timestamp });
      const isStream = line.session_id !== undefined && line.sessionId === undefined;
      if (isStream && name !== MAIN)
        this.#warn("stream-json may leave out a sub-agent's last call; its session log has it");
      outputs.add(conversation.calls.at(-1), (given as { stop_reason?: unknown }).stop_reason === null, isStream);
      return;
    }
    const fromHarness = Boolean(line.isMeta || line.isCompactSummary);
    const isResult = message.content.some(({ type }) => type === "tool_result");
    // A rewind to the first prompt has no parent to branch from.
    if (name === MAIN && !isResult && line.parentUuid === null && this.#namesParents) startAgain(thread);
    else if (!isResult && !fromHarness && line.parentUuid) {
      const branchPoint = branchPoints.get(line.parentUuid);
      if (branchPoint === undefined) branchPoints.set(line.parentUuid, conversation.length);
      else conversation.rewind(branchPoint);
    }
    addAnthropicPrompt(conversation, message, this.#warn, fromHarness);
  }
}

export const claudeCode: LogFormat = {
  recognises: (line) =>
    isObject(line) &&
    typeof line.type === "string" &&
    ("sessionId" in line ||
      "leafUuid" in line ||
      "parentUuid" in line ||
      line.type === "file-history-snapshot" ||
      (["user", "assistant"].includes(line.type) && isMessage(line.message)) ||
      (line.type === "system" && "session_id" in line)),
  open: (warn) => new ClaudeCodeReader(warn),
};
