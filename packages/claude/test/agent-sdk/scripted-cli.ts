// Stands in for the SDK's platform binary: it calls a query's hooks and yields its messages, in their published types.
import { randomUUID } from "node:crypto";
import type {
  HookInput,
  Options,
  SDKAssistantMessage,
  SDKMessage,
  SDKResultMessage,
  SyncHookJSONOutput,
} from "@anthropic-ai/claude-agent-sdk";
import type { BashOutput } from "@anthropic-ai/claude-agent-sdk/sdk-tools";
import { ReasonBlocks, type ReasonBlocksOptions } from "@rb/core";
import { buildLog, TASK } from "@rb/testing";
import type { Backend, TelemetryEvent } from "@rb/types";

export const MODEL = "claude-sonnet-4-6";

type Event<Input = HookInput> = Input extends HookInput ? Omit<Input, "session_id" | "transcript_path" | "cwd"> : never;
type Reply = SDKAssistantMessage["message"];

export interface ScriptedCall {
  readonly name: string;
  readonly input: unknown;
  readonly output?: unknown;
  readonly error?: string;
}

export function bash(command: string, stdout: string): ScriptedCall {
  const output: BashOutput = { stdout, stderr: "", interrupted: false };
  return { name: "Bash", input: { command }, output };
}

export const FAILING: ScriptedCall = {
  name: "Bash",
  input: { command: "npm test" },
  error: "FAILED test_total\nexit status 1",
};
export const STUCK: readonly ScriptedCall[][] = [[bash("make api", buildLog("api"))], ...Array(5).fill([FAILING])];

export function keepingRb(options?: ReasonBlocksOptions) {
  const events: TelemetryEvent[] = [];
  const errors: unknown[] = [];
  const send: Backend["telemetry"]["send"] = async (batch) => void events.push(...batch);
  const backend = { telemetry: { send }, patterns: { retrieve: async () => [] } } as unknown as Backend;
  return { rb: new ReasonBlocks({ backend, onError: (error) => errors.push(error), ...options }), events, errors };
}

export class ScriptedCli {
  /** What the model would have read: each tool's output, and each piece of added context. */
  readonly outputs: unknown[] = [];
  readonly context: string[] = [];
  #count = 0;

  constructor(
    readonly options: Options = {},
    readonly sessionId = "session-1",
    readonly agentId?: string,
  ) {}

  async fire(event: Event): Promise<SyncHookJSONOutput["hookSpecificOutput"]> {
    const agent = this.agentId ? { agent_id: this.agentId, agent_type: "fixer" } : {};
    const input: HookInput = {
      session_id: this.sessionId,
      transcript_path: "",
      cwd: "",
      model: MODEL,
      ...agent,
      ...event,
    };
    const hooks = this.options.hooks?.[event.hook_event_name]?.flatMap((matcher) => matcher.hooks) ?? [];
    const answers = await Promise.all(
      hooks.map((hook) => hook(input, undefined, { signal: new AbortController().signal })),
    );
    const output = answers
      .flatMap((answer) => ("hookSpecificOutput" in answer && answer.hookSpecificOutput) || [])
      .at(-1);
    if (output && "additionalContext" in output && output.additionalContext)
      this.context.push(output.additionalContext);
    return output;
  }

  /** One turn: each batch is a reply with its calls, and then comes an answer. A reply has 100 output tokens. */
  async *turn(
    batches: readonly (readonly ScriptedCall[])[],
    result: Partial<SDKResultMessage> = {},
  ): AsyncGenerator<SDKMessage, void> {
    const { agentId: agent_id, sessionId: session_id } = this;
    if (agent_id) await this.fire({ hook_event_name: "SubagentStart", agent_id, agent_type: "fixer" });
    else {
      await this.fire({ hook_event_name: "UserPromptSubmit", prompt: TASK });
      yield { type: "system", subtype: "init", session_id, model: MODEL } as SDKMessage;
    }
    for (const batch of batches) yield* this.batch(batch);
    yield this.#said(`msg_${this.#count++}`, { type: "text", text: "Done.", citations: null });
    const stop = { stop_hook_active: false, last_assistant_message: "Done." };
    if (agent_id) {
      await this.fire({
        hook_event_name: "SubagentStop",
        ...stop,
        agent_id,
        agent_type: "fixer",
        agent_transcript_path: "",
      });
      return;
    }
    await this.fire({ hook_event_name: "Stop", ...stop });
    const usage = { output_tokens: 100 * (batches.length + 1) };
    yield { type: "result", subtype: "success", is_error: false, session_id, usage, ...result } as SDKResultMessage;
  }

  async *batch(batch: readonly ScriptedCall[]): AsyncGenerator<SDKMessage, void> {
    const id = `msg_${this.#count++}`;
    yield this.#said(id, { type: "text", text: "Trying.", citations: null });
    const calls = batch.map((call, index) => ({
      ...call,
      use: { tool_name: call.name, tool_input: call.input, tool_use_id: `toolu_${this.agentId}_${id}_${index}` },
    }));
    for (const { name, input, use } of calls)
      yield this.#said(id, { type: "tool_use", id: use.tool_use_id, name, input });
    const sent = await Promise.all(
      calls.map(async ({ use, output, error }) => {
        await this.fire({ hook_event_name: "PreToolUse", ...use });
        const answer = await this.fire(
          error
            ? { hook_event_name: "PostToolUseFailure", ...use, error }
            : { hook_event_name: "PostToolUse", ...use, tool_response: output },
        );
        return (answer?.hookEventName === "PostToolUse" && answer.updatedToolOutput) || (error ?? output);
      }),
    );
    this.outputs.push(...sent);
    for (const [index, { use, error }] of calls.entries()) {
      const content = String(Object(sent[index]).stdout ?? sent[index]);
      const block = { type: "tool_result", tool_use_id: use.tool_use_id, content, is_error: Boolean(error) } as const;
      yield { type: "user", message: { role: "user", content: [block] }, ...this.#from() };
    }
    await this.fire({
      hook_event_name: "PostToolBatch",
      tool_calls: calls.map(({ use }, index) => ({ ...use, tool_response: sent[index] })),
    });
  }

  #from() {
    const agent = this.agentId ? { agent_id: this.agentId, subagent_type: "fixer" } : {};
    return {
      session_id: this.sessionId,
      uuid: randomUUID(),
      parent_tool_use_id: this.agentId ? "toolu_parent" : null,
      ...agent,
    };
  }

  #said(id: string, block: Reply["content"][number]): SDKAssistantMessage {
    const usage = { input_tokens: 3, cache_read_input_tokens: 2000, cache_creation_input_tokens: 50, output_tokens: 1 };
    return { type: "assistant", message: { id, model: MODEL, content: [block], usage } as Reply, ...this.#from() };
  }
}

export async function drain(messages: AsyncIterable<SDKMessage>): Promise<SDKMessage[]> {
  const all: SDKMessage[] = [];
  for await (const message of messages) all.push(message);
  return all;
}
