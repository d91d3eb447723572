import { type AgentInputItem, getDefaultModel, type Model, type protocol, type Usage } from "@openai/agents";
import type { FollowedRun } from "@rb/core/internal";
import type { Usage as Buckets, ToolCall, ToolMessage } from "@rb/types";
import { readUsage } from "../items/read-usage.js";
import { functionResult } from "../items/view-item.js";
import { viewItems, viewReply } from "../items/view-items.js";
import { idOfModel } from "../model/model-kind.js";

interface Turn {
  readonly toolCalls: ToolCall[];
  readonly results: ToolMessage[];
  readonly usage: Buckets | undefined;
  readonly modelId: string | undefined;
  readonly startedAt: number;
  readonly latencyMs: number;
}

/** The SDK has no event for a model call. One shows as a rise in the run's request count while no tool runs. */
export class TurnLog {
  readonly run: FollowedRun;
  #turn: Turn | undefined;
  #model: string | undefined;
  #requests = 0;
  #running = 0;
  #idleSince = Date.now();

  constructor(run: FollowedRun) {
    this.run = run;
  }

  start(input: readonly AgentInputItem[], usage: Usage): void {
    this.commit();
    this.run.messages = viewItems(input).map(({ message }) => message);
    this.#running = 0;
    this.#rest(usage);
  }

  use(model: Model | string | undefined): void {
    this.#model = typeof model === "object" ? idOfModel(model) : model || getDefaultModel();
  }

  called(item: protocol.ToolCallItem, usage: Usage): void {
    this.#current(usage).toolCalls.push(...viewReply([item]).toolCalls);
    this.#running++;
  }

  returned(item: protocol.ToolCallItem, output: string, usage: Usage): void {
    if ("callId" in item) this.#turn?.results.push(functionResult(item.callId, output));
    this.#running = Math.max(0, this.#running - 1);
    // A sub-agent's requests are counted in its parent's usage.
    this.#rest(usage);
  }

  handedTo(agent: string, usage: Usage): void {
    const { toolCalls, results } = this.#current(usage);
    const id = `handoff-${usage.requests}`;
    toolCalls.push({ id, name: "handoff", input: { agent } });
    results.push(functionResult(id, `Handed to ${agent}.`));
    this.#rest(usage);
  }

  answered(output: string, usage: Usage): void {
    // With `toolUseBehavior`, the output is a tool's and no reply says it.
    this.commit(this.#current(usage).toolCalls.length === 0 ? output : "");
    this.run.end();
  }

  /** A turn's calls come one by one, so it is whole only when the next begins. */
  commit(text = ""): void {
    if (!this.#turn) return;
    const { toolCalls, results, startedAt, ...result } = this.#turn;
    this.#turn = undefined;
    this.run.answer({ ...result, reply: { role: "assistant", text, toolCalls } }, startedAt);
    this.run.messages.push(...results);
  }

  #current(usage: Usage): Turn {
    const asked = this.#running === 0 && usage.requests > this.#requests;
    if (this.#turn && !asked) return this.#turn;
    this.commit();
    const counts = usage.requestUsageEntries?.at(-1);
    this.#turn = {
      toolCalls: [],
      results: [],
      usage: counts && readUsage(counts),
      modelId: this.#model,
      startedAt: this.#idleSince,
      latencyMs: Date.now() - this.#idleSince,
    };
    this.#requests = usage.requests;
    return this.#turn;
  }

  #rest({ requests }: Usage): void {
    this.#requests = requests;
    this.#idleSince = Date.now();
  }
}
