import { z } from "zod";
import type { FakeReply, FakeRequest } from "../fake/types.js";
import type { AgentTool } from "./driver.js";

export const TASK = "Make the build pass.";

/** Long enough to be cached. */
export const SYSTEM = `You repair builds.${" Work in small steps, and check each one.".repeat(120)}`;

const PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg==";

/** A long, repetitive log that ends in a failure. */
export const buildLog = (name: string): string =>
  [
    ...Array.from({ length: 500 }, (_, index) => `[${name}] compiling module ${index} of 500 ... ok`),
    `ERROR: ${name}: cannot find module 'left-pad'`,
    "exit status 1",
  ].join("\n");

export const agentTool = (
  name: string,
  run: (arg: string) => Awaited<ReturnType<AgentTool["run"]>> | Promise<string>,
): AgentTool => ({
  name,
  description: `The ${name} tool.`,
  input: z.object({ arg: z.string() }),
  run: async ({ arg }) => run(arg),
});

export const TOOLS: readonly AgentTool[] = [
  agentTool("build", buildLog),
  agentTool("run_tests", () => "FAILED test_total - AssertionError: expected 3, got 4\n1 failed\nexit status 1"),
  agentTool("screenshot", (arg) => ({ text: buildLog(arg), png: PNG })),
  agentTool("deploy", () => {
    throw new Error("the disk is full");
  }),
];

export const calling = (name: string, ...args: string[]): FakeReply => ({
  text: `Running ${name}.`,
  toolCalls: args.map((arg) => ({ name, input: { arg } })),
});

/** Two long logs, then a loop, so that rb both shortens and steers. */
export const STUCK_RUN: readonly FakeReply[] = [
  calling("build", "api"),
  calling("build", "web"),
  ...Array.from({ length: 4 }, () => calling("run_tests", "all")),
  { text: "I could not fix it." },
];

export const SHORT_RUN: readonly FakeReply[] = [calling("build", "api"), { text: "Done." }];

export const withThinking = (replies: readonly FakeReply[]): FakeReply[] =>
  replies.map((reply, turn) => ({ ...reply, thinking: `Thought ${turn}.` }));

export const notesIn = (request: FakeRequest | undefined): string[] =>
  (request?.messages ?? []).map(({ text }) => text).filter((text) => text.includes("[REASONBLOCKS]"));

export const resultsIn = (request: FakeRequest | undefined): string[] =>
  (request?.messages ?? []).filter(({ role }) => role === "tool").map(({ text }) => text);

/** Does what a model would with a cut: asks for the original by the handle that the first result's marker names. */
export const restoring = (request: FakeRequest): FakeReply => ({
  toolCalls: [
    { name: "read_output", input: { handle: /\b[0-9a-f]{8}\b/.exec(resultsIn(request)[0] ?? "")?.[0] ?? "" } },
  ],
});
