import { type FileHandle, open, stat } from "node:fs/promises";
import { resolve } from "node:path";
import { type RecordedMessage, readRuns } from "@rb/replay";
import { messageOf } from "@rb/types/internal";
import { UsageError } from "../../usage-error.js";

const BUFFERED_CHARS = 2 ** 20;

function inChatFormat(message: RecordedMessage): object {
  const { role, text: content } = message;
  if (message.role === "tool") return { role, tool_call_id: message.callId, content };
  if (message.role !== "assistant") return { role, content };
  const calls = message.toolCalls.map(({ id, name, arguments: text }) => ({
    id,
    type: "function",
    function: { name, arguments: text },
  }));
  return {
    role,
    content,
    ...(calls.length > 0 && { tool_calls: calls }),
    ...(message.thinkingDropped && { thinking: "dropped" }),
  };
}

/** Shortened results, notes and replies without their thinking are made anew for each request, so they are compared by value. */
function isSame(a: RecordedMessage | undefined, b: RecordedMessage | undefined): boolean {
  if (a === b || !a || !b) return a === b;
  if (a.role === "tool" && b.role === "tool") return a.callId === b.callId && a.text === b.text;
  if (a.role === "assistant" && b.role === "assistant")
    return a.toolCalls === b.toolCalls && a.thinkingDropped === b.thinkingDropped;
  return a.role === b.role && a.text === b.text;
}

/** A file that the user named as one counts, however damaged it is. */
async function holdsTranscript(path: string, inputs: readonly string[]): Promise<boolean> {
  const existing = await stat(path).catch(() => undefined);
  if (!existing?.isFile()) return false;
  if (inputs.some((input) => resolve(input) === resolve(path))) return true;
  for await (const _ of readRuns(path, { onProblem: () => {} })) return true;
  return false;
}

/** Writes each request as the part that it keeps of the one before, and the messages that follow. */
export class RequestDump {
  readonly #file: FileHandle;
  #previous: readonly RecordedMessage[] = [];
  #unwritten = "";

  private constructor(file: FileHandle) {
    this.#file = file;
  }

  static async open(path: string, inputs: readonly string[]): Promise<RequestDump> {
    if (await holdsTranscript(path, inputs)) throw new UsageError(`--dump would overwrite the transcript ${path}.`);
    const file = await open(path, "w").catch((error: unknown) => {
      throw new Error(`--dump cannot be written: ${messageOf(error)}`);
    });
    return new RequestDump(file);
  }

  async add(run: string, call: number, request: readonly RecordedMessage[]): Promise<void> {
    const previous = call === 0 ? [] : this.#previous;
    let keep = 0;
    while (keep < previous.length && isSame(previous[keep], request[keep])) keep++;
    this.#previous = request;
    this.#unwritten += `${JSON.stringify({ run, call, keep, append: request.slice(keep).map(inChatFormat) })}\n`;
    if (this.#unwritten.length > BUFFERED_CHARS) await this.#write();
  }

  async close(): Promise<void> {
    await this.#write().finally(() => this.#file.close());
  }

  async #write(): Promise<void> {
    const text = this.#unwritten;
    this.#unwritten = "";
    await this.#file.writeFile(text);
  }
}
