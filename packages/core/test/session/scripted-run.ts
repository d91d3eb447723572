import type { Call, SteeringSession } from "@rb/core";
import type {
  AssistantMessage,
  Backend,
  Pattern,
  PatternQuery,
  Plan,
  TelemetryEvent,
  Transcript,
  TranscriptMessage,
} from "@rb/types";

export interface Act {
  readonly command: string;
  readonly output: string;
  readonly thought?: string;
  readonly tool?: string;
}

export const MODEL = "claude-sonnet-4-6";

export const OPENING: readonly TranscriptMessage[] = [
  { role: "system", text: "You fix bugs." },
  { role: "user", text: "Fix the parser." },
];

export const longLog = (tag: string, lines = 600): string =>
  Array.from({ length: lines }, (_, i) => `[build ${tag}] compiled module ${i} of ${lines}`).join("\n");

export const failing: Act = { command: "pytest", output: "FAILED test_parse.py::test_a\nKeyError: 'name'\n1 failed" };

export const replyFor = ({ command, thought = "", tool = "bash" }: Act, id: string): AssistantMessage => ({
  role: "assistant",
  text: thought,
  toolCalls: [{ id, name: tool, input: { command } }],
});

export function historyOf(acts: readonly Act[], idOf = (i: number) => `c${i}`): TranscriptMessage[] {
  return [
    ...OPENING,
    ...acts.flatMap((act, i) => [replyFor(act, idOf(i)), { role: "tool" as const, callId: idOf(i), text: act.output }]),
  ];
}

/** The texts that would go on the wire, one for each message or note. */
export function wireOf(messages: readonly TranscriptMessage[], plan: Plan): string[] {
  return messages.flatMap((message, index) => [
    (plan.results.find((edit) => edit.index === index)?.text ?? message.text) +
      (index === 0 ? (plan.systemSuffix ?? "") : ""),
    ...plan.notes.filter(({ after }) => after === index).map(({ text }) => text),
  ]);
}

export interface Played extends Call {
  readonly wire: string[];
  readonly stamp: unknown;
}

/** Makes model call number `n` of the run whose whole history is `history`. */
export async function playCall(
  session: SteeringSession,
  history: readonly TranscriptMessage[],
  n: number,
  extra: Partial<Transcript> = {},
): Promise<Played> {
  const messages = history.slice(0, OPENING.length + 2 * n);
  const call = await session.beginCall({ messages, model: MODEL, readOutput: "added", cacheMarks: [], ...extra });
  const reply = history[messages.length] as AssistantMessage | undefined;
  const stamp = session.endCall(call, { reply: reply ?? { role: "assistant", text: "Stopping here.", toolCalls: [] } });
  return { ...call, stamp, wire: wireOf(messages, call.plan) };
}

export async function play(
  session: SteeringSession,
  acts: readonly Act[],
  extra: Partial<Transcript> = {},
): Promise<Played[]> {
  const history = historyOf(acts);
  const calls: Played[] = [];
  for (let n = 0; n <= acts.length; n++)
    calls.push(await playCall(session, history, n, { ...extra, bound: extra.bound && n > 0 }));
  return calls;
}

export function spyBackend(answer: (query: PatternQuery) => Pattern[] | Promise<Pattern[]> = () => []) {
  const events: TelemetryEvent[] = [];
  const queries: PatternQuery[] = [];
  const backend = {
    telemetry: { send: async (batch: readonly TelemetryEvent[]) => void events.push(...batch) },
    patterns: {
      retrieve: async (query: PatternQuery) => {
        queries.push(query);
        return answer(query);
      },
    },
  } as Backend;
  return { backend, events, queries };
}
