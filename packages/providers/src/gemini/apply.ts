import type { Plan } from "@rb/types";
import { changesBody, changesMessages, editsOf } from "../edits.js";
import { READ_OUTPUT } from "../read-output-tool.js";
import { withTools } from "../request-fields.js";
import {
  type Content,
  callIn,
  declarationsIn,
  listOf,
  type Part,
  type RequestBody,
  responseIn,
  signatureIn,
  systemIn,
  type ToolEntry,
  usesCache,
} from "./request.js";
import { type Piece, textField } from "./view.js";

/** Gemini refuses a call of the current turn that has no signature. This is its documented stand-in for one. */
const NO_SIGNATURE = "skip_thought_signature_validator";

export function applyPlan(body: RequestBody, pieces: readonly Piece[], plan: Plan): RequestBody {
  if (!changesBody(plan)) return body;
  let sent = changesMessages(plan) ? { ...body, contents: applyToContents(listOf(body.contents), pieces, plan) } : body;
  if (plan.systemSuffix && !usesCache(body)) {
    const system = systemIn(body);
    const field = body.system_instruction ? "system_instruction" : "systemInstruction";
    sent = { ...sent, [field]: { ...system, parts: [...listOf(system?.parts), { text: plan.systemSuffix }] } };
  }
  return plan.withoutReadOutput ? withTools(sent, listOf(body.tools).flatMap(withoutReadOutput)) : sent;
}

function applyToContents(contents: readonly Content[], pieces: readonly Piece[], plan: Plan): Content[] {
  const edits = editsOf(plan);
  const turns = new Map<number, { parts: Part[]; changed: boolean }>();
  const notes = new Map<number, Part[]>();
  pieces.forEach(({ spans }, index) => {
    const [text, note] = [edits.results.get(index), edits.notes.get(index)];
    const [leftOut, unsigned] = [edits.leftOut.has(index), edits.withoutThinking.has(index)];
    for (const { turn, parts } of spans) {
      const edited = turns.get(turn) ?? { parts: [], changed: false };
      turns.set(turn, edited);
      edited.changed ||= leftOut || unsigned || text !== undefined;
      if (leftOut) continue;
      for (const part of unsigned ? parts.flatMap(withoutThinking) : parts)
        edited.parts.push(text === undefined ? part : withText(part, text));
    }
    // A turn of results may hold nothing else on some of Google's endpoints, so a note gets a turn of its own.
    const last = spans.at(-1)?.turn ?? -1;
    if (note !== undefined) notes.set(last, [...(notes.get(last) ?? []), { text: note }]);
  });
  const after = (turn: number): Content[] => (notes.has(turn) ? [{ role: "user", parts: notes.get(turn) }] : []);
  return [
    ...after(-1),
    ...contents.flatMap((own, turn) => {
      const { parts = [], changed } = turns.get(turn) ?? {};
      const kept = changed ? (parts.length > 0 ? [{ ...own, parts }] : []) : [own];
      return [...kept, ...after(turn)];
    }),
  ];
}

function withText(part: Part, text: string): Part {
  const result = responseIn(part) ?? {};
  const field = textField(result);
  const response =
    field === undefined
      ? { [result.response?.error ? "error" : "output"]: text }
      : { ...result.response, [field]: text };
  return { ...part, [part.functionResponse ? "functionResponse" : "function_response"]: { ...result, response } };
}

function withoutThinking(part: Part): Part[] {
  if (part.thought) return [];
  if (!signatureIn(part)) return [part];
  const { thoughtSignature: _camel, thought_signature: _snake, ...rest } = part;
  if (callIn(part)) return [{ ...rest, thoughtSignature: NO_SIGNATURE }];
  return Object.values(rest).some(Boolean) ? [rest] : [];
}

function withoutReadOutput(tool: ToolEntry): ToolEntry[] {
  const kept = declarationsIn(tool).filter(({ name }) => name !== READ_OUTPUT);
  if (kept.length === declarationsIn(tool).length) return [tool];
  return kept.length > 0 ? [withDeclarations(tool, kept)] : [];
}

export const withDeclarations = (tool: ToolEntry, declarations: readonly object[]): ToolEntry => ({
  ...tool,
  [tool.function_declarations ? "function_declarations" : "functionDeclarations"]: declarations,
});
