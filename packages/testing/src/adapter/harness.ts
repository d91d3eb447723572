import { ReasonBlocks, type ReasonBlocksOptions, type StepLogEntry } from "@rb/core";
import type { Backend, TelemetryEvent } from "@rb/types";
import { expect, onTestFinished } from "vitest";
import { inTurns } from "../fake/in-turns.js";
import { startFakeProvider } from "../fake/start-fake-provider.js";
import type { FakeReply, FakeRequest, FakeScript } from "../fake/types.js";
import type { AdapterDriver, AgentSetup } from "./driver.js";
import { STUCK_RUN, SYSTEM, TASK, TOOLS } from "./scenario.js";

export interface Scene extends Partial<Omit<AgentSetup, "fake" | "rb">> {
  readonly script?: FakeScript | readonly FakeReply[];
  readonly options?: ReasonBlocksOptions;
  /** Run the agent with no adapter. */
  readonly bare?: boolean;
}

/** Claude's are models that bind their history. */
const MODELS = {
  anthropic: { own: "claude-sonnet-5-5", strong: "claude-opus-5-5" },
  chat: { own: "gpt-4.1-mini", strong: "gpt-4.1" },
  responses: { own: "gpt-4.1-mini", strong: "gpt-4.1" },
  gemini: { own: "gemini-3-flash-preview", strong: "gemini-3-pro-preview" },
};

export const modelsOf = ({ api }: Pick<AdapterDriver, "api">) => MODELS[api];

/** Steering never asks for findings. */
export const backendOf = (send: Backend["telemetry"]["send"], retrieve: Backend["patterns"]["retrieve"]) =>
  ({ telemetry: { send }, patterns: { retrieve } }) as Backend;

/** A fake provider and a `ReasonBlocks` that keeps its telemetry and faults. The fake closes with the test. */
export async function fakeWorld(script: Scene["script"] = STUCK_RUN, options?: ReasonBlocksOptions) {
  const fake = await startFakeProvider(typeof script === "function" ? script : inTurns(...script));
  onTestFinished(() => fake.close());
  const events: TelemetryEvent[] = [];
  const errors: unknown[] = [];
  const backend = backendOf(
    async (batch) => void events.push(...batch),
    async () => [],
  );
  const makeRb = () => new ReasonBlocks({ backend, onError: (error) => errors.push(error), ...options });
  return { fake, rb: makeRb(), makeRb, events, errors };
}

export async function stage(driver: AdapterDriver, { script, options, bare, ...setup }: Scene = {}) {
  const world = await fakeWorld(script, options);
  // Gemini caches only longer prompts.
  const system = SYSTEM.repeat(driver.api === "gemini" ? 4 : 1);
  const defaults = { run: {}, model: modelsOf(driver).own, system, tools: TOOLS, stream: false, thread: false };
  const start = async (more: Partial<AgentSetup> = {}) =>
    driver.start({ ...defaults, fake: world.fake, rb: bare ? undefined : world.rb, ...setup, ...more });
  return { ...world, start };
}

/** Runs the task to its end. No request may be refused. */
export async function play(driver: AdapterDriver, scene: Scene = {}) {
  const world = await stage(driver, scene);
  const agent = await world.start();
  const answer = await agent.say(TASK);
  expect(world.fake.refusals).toEqual([]);
  return { ...world, agent, answer, requests: world.fake.requests };
}

const usualPlays = new WeakMap<AdapterDriver, Map<string, ReturnType<typeof play>>>();

/** The stuck run with default options. It is played once for all the cases that only read what happened. */
export function usualPlay(driver: AdapterDriver, { bare = false, stream = false } = {}): ReturnType<typeof play> {
  const plays = usualPlays.get(driver) ?? new Map<string, ReturnType<typeof play>>();
  const played = plays.get(`${bare} ${stream}`) ?? play(driver, { bare, stream });
  usualPlays.set(driver, plays.set(`${bare} ${stream}`, played));
  return played;
}

export const decisionsOf = (stepLog: readonly StepLogEntry[]) =>
  stepLog.map(({ step, fsmState, difficulty, monitorsFired, interventionTexts, edits, toolCalls }) => ({
    ...{ step, fsmState, difficulty, monitorsFired, interventionTexts, toolCalls },
    edits: edits.map(({ originalChars, shortenedChars }) => [originalChars, shortenedChars]),
  }));

/** Each request opens with the whole of the one before it. */
export function expectAppendOnly(requests: readonly FakeRequest[]): void {
  expect(requests.length).toBeGreaterThan(1);
  requests.slice(1).forEach(({ prompt }, index) => {
    const before = requests[index]?.prompt ?? [];
    expect(prompt.slice(0, before.length), `the prefix of request ${index + 1}`).toEqual(before);
  });
}
