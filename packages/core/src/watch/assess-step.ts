import { RbError } from "@rb/types";
import { functionOption, parseArguments, parseOptions } from "@rb/types/internal";
import { z } from "zod";
import { type Assessment, assessRun } from "./assess-run.js";
import { RunMemory, type SavedMemory } from "./memory/run-memory.js";
import { type WatchOptions, watchOptionsShape } from "./options.js";
import { advance, FIRST_STANDING, type Standing } from "./standing.js";
import { watchPolicy } from "./watch-policy.js";

const WATCH_STATE_VERSION = 2;

/** A step of a harness that has no transcript to show: what the model said, the one tool it called, and the result. */
export interface PlainStep {
  readonly thought?: string | null;
  /** The tool's name. With no `actionInput`, it may be a whole command line. */
  readonly action?: string | null;
  /** Any JSON, or JSON text. */
  readonly actionInput?: unknown;
  readonly observation?: string | null;
  readonly isError?: boolean | null;
}

/** What the steps so far mean for the next one, as plain JSON of bounded size. Store it as it is; only `version` is public. */
export interface WatchState {
  readonly version: number;
  readonly memory: unknown;
  readonly standing: unknown;
}

export interface AssessStepOptions extends WatchOptions {
  /** What the agent was asked to do. It is read with a run's first step. */
  readonly task?: string;
  /** Takes the faults of your own monitors and `scoreFn`. Without it, they are thrown. */
  readonly onError?: (error: unknown) => void;
}

const optionsSchema = z.strictObject({
  ...watchOptionsShape,
  task: z.string().optional(),
  onError: functionOption<(error: unknown) => void>().optional(),
});

function rethrow(error: unknown): never {
  throw error;
}

function toolCallOf(action: string, input: unknown): { name: string; input: unknown } {
  if (!input && /\s/.test(action.trim())) return { name: "shell", input: action };
  return { name: action, input: typeof input === "string" && input.startsWith("{") ? parseArguments(input) : input };
}

/** Version 1 did not tell a change to code from any other. */
function savedMemoryOf({ version, memory }: WatchState): SavedMemory {
  const saved = memory as SavedMemory;
  const { work } = saved;
  return version > 1 || !work || work.checked ? saved : { ...saved, work: { ...work, uncheckedEdit: work.lastEdit } };
}

/** Follows a run of plain steps, from its start or from a saved state. */
export function follow(options: AssessStepOptions, state?: WatchState | null) {
  const { task, onError = rethrow, ...watch } = parseOptions(optionsSchema, options);
  if (state && (![1, WATCH_STATE_VERSION].includes(state.version) || !state.memory || !state.standing))
    throw new RbError(
      `Cannot read this saved watch state: it has version ${state.version}, and this rb reads whole states up to version ${WATCH_STATE_VERSION}`,
    );
  const policy = watchPolicy(watch);
  const memory = new RunMemory(policy, state ? savedMemoryOf(state) : undefined);
  let standing = (state?.standing as Standing | undefined) ?? FIRST_STANDING;
  if (task && !state) memory.addTask(task);
  return {
    next({ thought, action, actionInput, observation, isError }: PlainStep): Assessment {
      const toolCalls = action ? [{ id: "", ...toolCallOf(action, actionInput) }] : [];
      memory.observe({ role: "assistant", text: thought ?? "", toolCalls });
      if (action) memory.observe({ role: "tool", callId: "", text: observation ?? "", isError: isError ?? false });
      else memory.answerReply(observation ?? "", isError ?? false);
      const assessment = assessRun(memory.view(), standing, policy, { monitorNotes: true, onError });
      standing = advance(standing, { ...assessment, fired: assessment.firings.map(({ name }) => name) }, policy);
      return assessment;
    },
    save: (): WatchState => ({ version: WATCH_STATE_VERSION, memory: memory.save(), standing }),
  };
}

/**
 * Assesses one step from the state that the step before it left (none for the first), and gives the next state. The cost
 * does not grow with the run, and `previous` is not changed. Throws an `RbError` for a state of another version.
 */
export function assessStep(
  previous: WatchState | null | undefined,
  step: PlainStep,
  options: AssessStepOptions = {},
): { assessment: Assessment; state: WatchState } {
  const run = follow(options, previous);
  return { assessment: run.next(step), state: run.save() };
}

/** The assessment after each step of a run, as `assessStep` would give them one by one. */
export function assessSteps(steps: readonly PlainStep[], options: AssessStepOptions = {}): Assessment[] {
  return steps.map(follow(options).next);
}
