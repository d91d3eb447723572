import type { ReasonBlocks, RunHandle, RunOptions } from "@rb/core";
import type { z } from "zod";
import type { FakeProvider } from "../fake/start-fake-provider.js";
import type { FakeApi } from "../fake/types.js";

/** A tool of the agent's own. The driver makes it a native one, whose thrown error goes back to the model. */
export interface AgentTool {
  readonly name: string;
  readonly description: string;
  readonly input: z.ZodObject<{ arg: z.ZodString }>;
  /** `png` is base64, and goes after the text as an image. */
  run(input: { arg: string }): Promise<string | { text: string; png: string }>;
}

export interface AgentSetup {
  readonly fake: FakeProvider;
  /** Absent for the same agent with no adapter, whose requests the steered ones are compared with. */
  readonly rb?: ReasonBlocks;
  /** Agents that get the same `rb` and the same object here should share whatever a user would share. */
  readonly run: RunOptions;
  readonly model: string;
  readonly system: string;
  readonly tools: readonly AgentTool[];
  readonly stream: boolean;
  /** The server is to hold the conversation. */
  readonly thread: boolean;
  /** What `save` gave, to carry on from. */
  readonly saved?: string;
}

/** One conversation with a real SDK's agent. It must retry a failed HTTP request at least once, and allow 20 steps. */
export interface DrivenAgent {
  /** Adds a user message, runs the agent until it answers, and gives the answer. */
  say(text: string, signal?: AbortSignal): Promise<string>;
  /** The history, and whatever else a user stores to resume, as a JSON object. A run's record goes under `record`. */
  save(): string;
  /** Only asked of a steered agent that has answered. */
  run(): Pick<RunHandle, "runId" | "arm" | "stepLog" | "stats">;
}

/** What the conformance suite needs of an adapter. */
export interface AdapterDriver {
  readonly api: FakeApi;
  /** What the framework or the API cannot do, with the reason. */
  readonly lacks?: { readonly images?: string; readonly threads?: string; readonly records?: string };
  /** The adapter can list `read_output` only because the user does, so it stays listed when rb is off. */
  readonly userListsReadOutput?: boolean;
  /** The steered agent offers `read_output` in the way that the adapter's guide says. */
  start(setup: AgentSetup): DrivenAgent | Promise<DrivenAgent>;
}
