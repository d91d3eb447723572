// Claude Code's session log, and the stream of the same messages that it prints with `--output-format stream-json`.
import { z } from "zod";
import { addAnthropicPrompt, anthropicMessage, anthropicReply } from "./anthropic-message.js";
import { Conversation } from "./conversation.js";
import { optional, time } from "./fields.js";
import { check, type FoundRun, isObject, type LogFormat, type LogReader, type Warn } from "./format.js";
import { isMessage } from "./message-list.js";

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
});

type Entry = z.output<typeof entry>;

interface Thread {
  readonly name: string;
  sessionId?: string | undefined;
  readonly conversation: Conversation;
  /** For each prompt's parent line, how long the history was there. A second prompt under it is a rewind. */
  readonly branchPoints: Map<string, number>;
}

function startAgain({ conversation, branchPoints }: Thread): void {
  conversation.rewind(0);
  branchPoints.clear();
}

const sessionOf = (line: Entry) => line.sessionId ?? line.session_id;

const MAIN = "";
/** The model that Claude Code names on a message that it wrote itself, such as an API error. */
const NO_MODEL = "<synthetic>";

class ClaudeCodeReader implements LogReader {
  readonly #warn: Warn;
  readonly #threads: Thread[] = [];
  readonly #latestThreads = new Map<string, Thread>();
  readonly #threadOfLine = new Map<string, string>();
  /** An exporter may write null for every parent. */
  #namesParents = false;

  constructor(warn: Warn) {
    this.#warn = warn;
  }

  add(given: unknown): void {
    const line = check(entry, given);
    const { message } = given as { message?: unknown };
    // A resumed session writes earlier lines again.
    if (line.uuid && this.#threadOfLine.has(line.uuid)) return;
    this.#namesParents ||= Boolean(line.parentUuid);
    const name = this.#threadName(line);
    if (line.uuid) this.#threadOfLine.set(line.uuid, name);
    const thread = this.#threadFor(name, line);

    if (line.subtype === "compact_boundary") startAgain(thread);
    else if (line.type === "user" || line.type === "assistant" || isMessage(message)) {
      thread.sessionId = sessionOf(line) ?? thread.sessionId;
      this.#addMessage(thread, line, message);
    }
  }

  finish(): FoundRun[] {
    if (this.#threads.some(({ conversation }) => conversation.hasWaitingResults))
      this.#warn("left out a tool result that answers no recorded call");
    const firstMain = this.#threads.findIndex(({ name }) => name === MAIN);
    return this.#threads.map(({ name, sessionId, conversation }, index) => ({
      id: sessionId && (name === MAIN ? sessionId : `${sessionId}/${name}`),
      format: "claude-code",
      part: name !== MAIN ? name : index === firstMain ? undefined : sessionId,
      agent: "Claude Code",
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
    const thread = { name, conversation, branchPoints: new Map() };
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

  #addMessage(thread: Thread, line: Entry, given: unknown): void {
    const { name, conversation, branchPoints } = thread;
    const message = check(anthropicMessage, given, "message");
    if (message.role === "assistant") {
      if (message.model === NO_MODEL) return;
      conversation.reply({ ...anthropicReply(message, this.#warn), time: line.timestamp });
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
