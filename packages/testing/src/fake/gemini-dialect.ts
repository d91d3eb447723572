import {
  type Answer,
  addToAssistant,
  type Dialect,
  digest,
  halves,
  type Json,
  message,
  type Rendered,
  refuseIf,
} from "./dialect.js";
import { promptOf, refuseAnthropicFields } from "./openai-content.js";
import type { FakeMessage } from "./types.js";

interface Part {
  readonly text?: string;
  readonly thought?: boolean;
  readonly thoughtSignature?: string;
  readonly inlineData?: object;
  readonly functionCall?: { readonly id?: string; readonly name: string; readonly args?: unknown };
  readonly functionResponse?: { readonly name: string; readonly response?: Json; readonly parts?: readonly Part[] };
}

interface Turn {
  readonly role?: string;
  readonly parts: readonly Part[];
}

interface GeminiBody extends Json {
  readonly contents: readonly Turn[];
  readonly systemInstruction?: Turn;
  readonly tools?: readonly { readonly functionDeclarations?: readonly { readonly name: string }[] }[];
}

const STAND_IN_SIGNATURES = ["skip_thought_signature_validator", "context_engineering_is_the_way_to_go"];

const signatureOf = (name: string): string => Buffer.from(digest(name)).toString("base64");
const callsIn = (turn: Turn | undefined) => (turn?.parts ?? []).flatMap(({ functionCall }) => functionCall ?? []);
const resultsIn = (turn: Turn | undefined) => (turn?.parts ?? []).flatMap((part) => part.functionResponse ?? []);

export const geminiDialect = (): Dialect => ({
  api: "gemini",
  read(json, url) {
    const body = json as GeminiBody;
    const [, model = "", method] = /\/models\/([^/:]+):(\w+)/.exec(url) ?? [];
    const tools = (body.tools ?? []).flatMap(({ functionDeclarations = [] }) => functionDeclarations);
    const system = (body.systemInstruction?.parts ?? []).map(({ text = "" }) => message("system", text));
    const turns = joinReplies(body.contents);
    return {
      ...promptOf(tools, [...system, ...messagesOf(turns)]),
      model,
      stream: method === "streamGenerateContent",
      tools: tools.map(({ name }) => name),
      check() {
        refuseIf(turns.length === 0, "contents is not specified");
        refuseIf(
          body.contents.some(({ parts }) => !parts?.length),
          "contents.parts must not be empty",
        );
        refuseIf(new Set(tools.map(({ name }) => name)).size < tools.length, "Duplicate function declaration found");
        refuseAnthropicFields(body);
        checkPairs(turns);
        if (!/gemini-[12]/.test(model)) checkSignatures(turns);
      },
      answer: (answer) => render(model, answer),
    };
  },
});

/** Google's SDK keeps a turn for each chunk of a streamed reply. */
function joinReplies(contents: readonly Turn[]): Turn[] {
  const turns: Turn[] = [];
  for (const turn of contents) {
    const open = turn.role === "model" && turns.at(-1)?.role === "model" ? turns.pop() : undefined;
    turns.push({ role: turn.role, parts: [...(open?.parts ?? []), ...(turn.parts ?? [])] });
  }
  return turns;
}

/** Calls have no ids of their own here, so each is named by its content, and results answer them in order. */
function messagesOf(turns: readonly Turn[]): FakeMessage[] {
  const messages: FakeMessage[] = [];
  const waiting: string[] = [];
  for (const { role, parts } of turns)
    for (const { text = "", thought, inlineData, functionCall: call, functionResponse: result } of parts) {
      if (call) {
        const id = `call_${digest(JSON.stringify([call.name, call.args])).slice(0, 12)}`;
        waiting.push(id);
        addToAssistant(messages, "", [{ id, name: call.name, input: call.args }]);
      } else if (role === "model") addToAssistant(messages, thought ? "" : text);
      else if (result) {
        const [only, ...others] = Object.values(result.response ?? {});
        const output = typeof only === "string" && others.length === 0 ? only : JSON.stringify(result.response);
        messages.push(message("tool", output, { callId: waiting.shift(), images: result.parts?.length ?? 0 }));
      } else messages.push(message("user", text, { images: inlineData ? 1 : 0 }));
    }
  return messages;
}

function checkPairs(turns: readonly Turn[]): void {
  refuseIf(
    callsIn(turns[0]).length > 0,
    "a function call turn must come right after a user turn or a function response turn",
  );
  for (let at = 0; at <= turns.length; at++) {
    const [calls, results] = [callsIn(turns[at - 1]), resultsIn(turns[at])];
    const names = (list: readonly { name: string }[]) => String(list.map(({ name }) => name).sort());
    refuseIf(
      names(calls) !== names(results),
      `contents.${at}: the function response parts must match the function call parts of the turn before`,
    );
  }
}

/** Since the user last spoke, the first call of each reply must carry the signature that it came with. */
function checkSignatures(turns: readonly Turn[]): void {
  const userSpoke = turns.findLastIndex((turn) => turn.role !== "model" && resultsIn(turn).length === 0);
  for (const { parts } of turns.slice(userSpoke + 1)) {
    const { functionCall: call, thoughtSignature: signature = "" } = parts.find((part) => part.functionCall) ?? {};
    refuseIf(
      call && ![signatureOf(call.name), ...STAND_IN_SIGNATURES].includes(signature),
      `Function call ${call?.name} is missing a thought_signature`,
    );
  }
}

function render(model: string, { id, thinking, text, toolCalls, stopReason = "STOP", usage }: Answer): Rendered {
  const thoughts = thinking ? [{ text: thinking, thought: true }] : [];
  const calls = toolCalls.map(({ name, input: args }, index) => ({
    functionCall: { name, args },
    ...(index === 0 && { thoughtSignature: signatureOf(name) }),
  }));
  const thoughtsTokenCount = thinking ? Math.floor(usage.output / 2) : 0;
  const promptTokenCount = usage.fresh + usage.cacheRead;
  const usageMetadata = {
    promptTokenCount,
    candidatesTokenCount: usage.output - thoughtsTokenCount,
    totalTokenCount: promptTokenCount + usage.output,
    ...(thoughtsTokenCount > 0 && { thoughtsTokenCount }),
    ...(usage.cacheRead > 0 && { cachedContentTokenCount: usage.cacheRead }),
  };
  const chunk = (parts: readonly Part[], last: boolean) => ({
    candidates: [{ content: { role: "model", parts }, index: 0, ...(last && { finishReason: stopReason }) }],
    usageMetadata: last ? usageMetadata : { promptTokenCount, totalTokenCount: promptTokenCount },
    modelVersion: model,
    responseId: id,
  });
  const pieces: Part[][] = [thoughts, ...halves(text).map((half) => [{ text: half }]), calls].filter(
    ({ length }) => length,
  );
  if (pieces.length === 0) pieces.push([{ text: "" }]);
  return {
    json: chunk([...thoughts, ...(text || calls.length === 0 ? [{ text }] : []), ...calls], true),
    events: pieces.map((parts, index) => chunk(parts, index === pieces.length - 1)),
  };
}
