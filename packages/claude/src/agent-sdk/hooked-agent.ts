import type { BaseHookInput, PostToolBatchToolCall, PostToolUseHookInput } from "@anthropic-ai/claude-agent-sdk";
import { type FollowedRun, READ_OUTPUT } from "@rb/core/internal";
import { viewAnthropicReply } from "@rb/providers/internal";
import type { AssistantMessage, ToolCall, ToolMessage, TranscriptMessage } from "@rb/types";
import { type HeardReply, usageOf } from "./replies.js";
import { editableOutput, hasOtherContent, outputText } from "./tool-output.js";

export const SERVER = "rb";
export const RESTORE_TOOL = `mcp__${SERVER}__${READ_OUTPUT}`;

const callOf = ({ tool_use_id: id, tool_name: name, tool_input: input }: PostToolBatchToolCall): ToolCall => ({
  id,
  name: name === RESTORE_TOOL ? READ_OUTPUT : name,
  input,
});

/** One agent's hook events, as a transcript. A call is planned where the SDK takes context, and ends with its tools. */
export class HookedAgent {
  readonly run: FollowedRun;
  /** The query is wrapped, so that a `result` message with the turn's usage will follow the `Stop` hook. */
  watched = false;
  readonly #cuts = new Map<string, string>();
  /** What was seen of the open batch's calls, by id. */
  readonly #seen = new Map<string, { result: ToolMessage; reply?: AssistantMessage }>();
  readonly #heard = new Set<HeardReply>();
  #lastWords: string | undefined;
  #model: string | undefined;
  #canRestore = false;
  #askedAt = Date.now();
  #latencyMs: number | undefined;

  constructor(run: FollowedRun) {
    this.run = run;
  }

  /** A sub-agent may have a list of tools that lacks `read_output`, and no hook tells. */
  note({ model, agent_id }: BaseHookInput): void {
    this.#model = model?.replace(/\[\w+\]$/, "") ?? this.#model;
    this.#canRestore = !agent_id;
  }

  heard(reply: HeardReply): void {
    this.#heard.add(reply);
  }

  /** The reply is over, or at least its first call is: the time that tools take is not the model's. */
  replied(): void {
    this.#latencyMs ??= Date.now() - this.#askedAt;
  }

  /** Gives the guidance for the call that the prompt leads to. */
  prompted(text: string): Promise<string | undefined> {
    this.commit();
    return this.#ask([{ role: "user", text }]);
  }

  /** Gives the output to send in place of the tool's own, if it can be shorter. */
  async returned(input: PostToolUseHookInput): Promise<unknown> {
    this.commit();
    const output = editableOutput(input.tool_name, input.tool_response);
    if (!output) return undefined;
    const result: ToolMessage = {
      role: "tool",
      callId: input.tool_use_id,
      text: output.text,
      hasOtherContent: hasOtherContent(input.tool_response),
    };
    // Parallel results come in any order, so none may point at another.
    const reply = this.#replyWith([callOf(input)]);
    this.#seen.set(result.callId, { result, reply });
    const { earlyCuts } = this.run.session;
    const facts = { canRestore: this.#canRestore, model: this.#model };
    const text = await earlyCuts.shorten([...this.run.messages, reply, result], this.#cuts, facts);
    // Once the batch has ended, the SDK has stopped waiting and sent the original.
    if (text === undefined || !this.#seen.has(result.callId)) return undefined;
    this.#cuts.set(result.callId, text);
    return earlyCuts.applied ? output.withText(text) : undefined;
  }

  failed(callId: string, text: string): void {
    this.#seen.set(callId, { result: { role: "tool", callId, text, isError: true, locked: true } });
  }

  /** Gives the guidance that follows the batch's results. */
  batchEnded(calls: readonly PostToolBatchToolCall[]): Promise<string | undefined> {
    this.commit();
    const results = calls.map(
      ({ tool_use_id: callId, tool_name, tool_response }): ToolMessage =>
        this.#seen.get(callId)?.result ?? {
          role: "tool",
          callId,
          text: outputText(tool_name, tool_response),
          hasOtherContent: hasOtherContent(tool_response),
          locked: true,
        },
    );
    const first = calls[0]?.tool_use_id ?? "";
    const reply = this.#replyWith(calls.map(callOf));
    const previewed = this.#seen.get(first)?.reply;
    // The saver keeps what it has read for as long as the messages are the same objects.
    const same = calls.length === 1 && previewed?.text === reply.text;
    this.#answer(same ? previewed : reply, this.#heardWith(first));
    this.#seen.clear();
    return this.#ask(results);
  }

  stopped(text = ""): void {
    this.commit();
    this.replied();
    this.#lastWords = text;
  }

  /** Gives what the finish check has to say of the last words. The agent then goes on, with that as its prompt. */
  async sentBack(): Promise<string | undefined> {
    await this.run.settled();
    const note = this.run.session.checkFinish(this.#lastWords ?? "");
    return note && [note, await this.prompted(note)].filter(Boolean).join("\n\n");
  }

  compacted(summary: string): void {
    this.commit();
    this.run.messages = [...this.run.messages.slice(0, 1), { role: "user", text: summary }];
    this.#cuts.clear();
  }

  /** Commits the reply that ended the agent's turn. */
  commit(): void {
    if (this.#lastWords === undefined) return;
    const heard = [...this.#heard].findLast(({ blocks }) => !blocks.some(({ type }) => type === "tool_use"));
    this.#answer({ role: "assistant", text: this.#lastWords, toolCalls: [] }, heard);
    this.#lastWords = undefined;
  }

  #heardWith(callId: string | undefined): HeardReply | undefined {
    return [...this.#heard].find(({ blocks }) => blocks.some(({ id }) => id === callId));
  }

  #replyWith(toolCalls: readonly ToolCall[]): AssistantMessage {
    return { ...viewAnthropicReply(this.#heardWith(toolCalls[0]?.id)?.blocks ?? []), toolCalls };
  }

  #answer(reply: AssistantMessage, heard: HeardReply | undefined): void {
    const modelId = heard?.modelId ?? this.#model;
    this.run.answer({ reply, modelId, usage: heard && usageOf(heard), latencyMs: this.#latencyMs });
    this.#heard.clear();
  }

  async #ask(added: readonly TranscriptMessage[]): Promise<string | undefined> {
    const last = this.run.messages.push(...added) - 1;
    const readOutput = this.#canRestore && this.run.session.earlyCuts.usesReadOutput ? "listed" : undefined;
    const { plan, step } = await this.run.begin(
      { model: this.#model, bound: true, readOutput },
      { madeEdits: this.#cuts },
    );
    this.#askedAt = Date.now();
    this.#latencyMs = undefined;
    // The SDK keeps what it was given, so a note that is only on record must not be given again.
    return step.injections.length > 0 ? plan.notes.find(({ after }) => after === last)?.text : undefined;
  }
}
