import { ReasonBlocks, type RunOptions, type StepLogEntry } from "@rb/core";
import type { TranscriptMessage } from "@rb/types";

export interface Use {
  readonly tool: string;
  readonly input: unknown;
  readonly output: string;
  readonly isError?: boolean;
  readonly locked?: boolean;
  readonly hasOtherContent?: boolean;
}

/** A reply with its calls and their results, or a message in the user's role. */
export type Scene = { readonly says?: string; readonly uses: readonly Use[] } | { readonly user: string };

export const use = (tool: string, input: unknown, output: string, says?: string): Scene => ({
  says,
  uses: [{ tool, input, output }],
});
export const sh = (command: string, output = "", says?: string): Scene => use("bash", { command }, output, says);
export const edit = (path: string, text: string): Scene => use("edit_file", { path, text }, "Edited.");
export const say = (says: string): Scene => ({ says, uses: [] });
export const user = (text: string): Scene => ({ user: text });
export const times = (count: number, scene: (index: number) => Scene | Scene[]): Scene[] =>
  Array.from({ length: count }, (_, index) => scene(index)).flat();

export const listing = (tag: string | number, lines = 8): string =>
  Array.from({ length: lines }, (_, line) => `const value_${tag}_${line} = ${line};`).join("\n");
export const freshRead = (index: number): Scene => sh(`cat src/parser_${index}.ts`, listing(index));
export const FAILURE = "FAILED tests/test_parse.py::test_name - KeyError: 'name'\n1 failed in 0.31s";
export const failingTest = sh("pytest", FAILURE);
export const passingTest = sh("pytest", "12 passed in 0.40s");

export function transcriptOf(scenes: readonly Scene[]): TranscriptMessage[] {
  return [user("Fix the parser so that it accepts empty header names."), ...scenes].flatMap(
    (scene, step): TranscriptMessage[] => {
      if ("user" in scene) return [{ role: "user", text: scene.user }];
      const toolCalls = scene.uses.map(({ tool, input }, index) => ({ id: `${step}.${index}`, name: tool, input }));
      return [
        { role: "assistant", text: scene.says ?? "", toolCalls },
        ...scene.uses.map(({ output, isError, locked, hasOtherContent }, index) => ({
          role: "tool" as const,
          callId: `${step}.${index}`,
          text: output,
          isError,
          locked,
          hasOtherContent,
        })),
      ];
    },
  );
}

/** Plays a run through a real session, and gives the log of each model call, with one more after the last scene. */
export async function watch(
  scenes: readonly Scene[],
  options: RunOptions = {},
  errors?: unknown[],
): Promise<StepLogEntry[]> {
  const faults = errors ?? [];
  const rb = new ReasonBlocks({ eTracesEnabled: false, onError: (error) => void faults.push(error) });
  const session = rb.session({ tokenSaving: false, ...options });
  const messages = transcriptOf([...scenes, say("")]);
  for (const [index, reply] of messages.entries())
    if (reply.role === "assistant")
      session.endCall(await session.beginCall({ messages: messages.slice(0, index) }), { reply });
  if (!errors && faults.length > 0) throw faults[0];
  return session.stepLog;
}

export const callsWhere = (log: readonly StepLogEntry[], test: (entry: StepLogEntry) => unknown): number[] =>
  log.filter(test).map(({ step }) => step);
export const firedAt = (log: readonly StepLogEntry[], name: string): number[] =>
  callsWhere(log, ({ monitorsFired }) => monitorsFired.includes(name));
export const notesOf = (log: readonly StepLogEntry[]): string[] =>
  log.flatMap(({ interventionTexts }) => interventionTexts);
