import type { AssistantMessage, CacheMark, Transcript, TranscriptMessage } from "@rb/types";
import { modelFacts } from "../models/model-facts.js";
import { viewTools } from "../read-output-tool.js";
import { readTextParts } from "../text-parts.js";
import { isSuspended } from "./is-suspended.js";
import {
  type Block,
  blocksOf,
  isThinking,
  type Markable,
  type RequestBody,
  resultContent,
  type Turn,
} from "./request.js";

/** The turn that stands for the system prompt. */
export const SYSTEM = -1;

/** A transcript message, and the blocks of the request that it stands for. */
export interface Piece {
  readonly message: TranscriptMessage;
  readonly turn: number;
  readonly blocks: readonly Block[];
}

const isSigned = ({ type, signature }: Block): boolean => Boolean(signature) || type === "redacted_thinking";
const isPlain = (block: Block): boolean => block.type === "text" || block.type === "tool_use" || isThinking(block);

export function viewReply(blocks: readonly Block[]): AssistantMessage {
  const reasoning = blocks.flatMap(({ thinking }) => thinking || []).join("\n");
  return {
    role: "assistant",
    text: readTextParts(blocks).text,
    ...(reasoning && { reasoning }),
    ...(isSuspended(blocks) && { suspended: true }),
    ...(blocks.some(isSigned) && { hasSignedThinking: true }),
    ...(!blocks.every(isPlain) && { hasOtherContent: true }),
    // A compaction that failed has no content, and the provider ignores it.
    ...(blocks.some(({ type, content }) => type === "compaction" && content) && { compacts: true }),
    toolCalls: blocks
      .filter(({ type }) => type === "tool_use")
      .map(({ id = "", name = "", input }) => ({ id, name, input })),
  };
}

/** Each tool result is a piece, and so is each stretch of other blocks. */
function piecesOfTurn({ role, content }: Turn, turn: number): Piece[] {
  // A system message in mid-history is left out: no note may follow one, and it may be shown for one turn only.
  if (role === "system" && turn !== SYSTEM) return [];
  if (role === "assistant") return [{ message: viewReply(blocksOf(content)), turn, blocks: blocksOf(content) }];
  const groups: [Block, ...Block[]][] = [];
  for (const block of blocksOf(content)) {
    const open = groups.at(-1);
    if (open && open[0].type !== "tool_result" && block.type !== "tool_result") open.push(block);
    else groups.push([block]);
  }
  return groups.map((blocks) => {
    const [first] = blocks;
    const message: TranscriptMessage =
      first.type === "tool_result"
        ? {
            role: "tool",
            callId: first.tool_use_id ?? "",
            ...readTextParts(resultContent(first)),
            ...(first.is_error && { isError: true }),
          }
        : { role, text: readTextParts(blocks).text };
    return { message, turn, blocks };
  });
}

export function piecesOf({ system, messages }: RequestBody): Piece[] {
  const pieces = system ? piecesOfTurn({ role: "system", content: system }, SYSTEM) : [];
  messages.forEach((own, turn) => {
    for (const piece of piecesOfTurn(own, turn)) pieces.push(piece);
  });
  return pieces;
}

/** Few blocks have a mark and every call looks at all of them, so nothing is built for the others. */
function cacheMarksOf(body: RequestBody, pieces: readonly Piece[]): CacheMark[] {
  const marks: CacheMark[] = [];
  const add = ({ cache_control: mark }: Markable, at: CacheMark["at"]): void => {
    if (mark) marks.push({ at, ttl: mark.ttl ?? "5m" });
  };
  for (const tool of body.tools ?? []) add(tool, "tools");
  pieces.forEach(({ blocks }, index) => {
    for (const block of blocks) {
      add(block, index);
      if (Array.isArray(block.content)) for (const inner of block.content) add(inner, index);
    }
  });
  body.messages.forEach(({ role, content }, turn) => {
    if (role !== "system") return;
    const before = () => pieces.findLastIndex((piece) => piece.turn < turn);
    for (const block of blocksOf(content)) if (block.cache_control) add(block, before());
  });
  add(body, "request");
  return marks;
}

/** With thinking off or limited, some levels are refused. A caller that changes effort by itself is left to it. */
function effortOf({ model, thinking, output_config: config, messages }: RequestBody): Pick<Transcript, "effort"> {
  if ((thinking && thinking.type !== "adaptive") || messages.some((turn) => turn.output_config?.effort)) return {};
  const effort = config?.effort ?? modelFacts(model).defaultEffort;
  return effort ? { effort } : {};
}

export function transcriptOf(body: RequestBody, pieces: readonly Piece[], threadHasReadOutput = false): Transcript {
  const continuesThread = body.thread?.type === "continue";
  return {
    messages: pieces.map(({ message }) => message),
    model: body.model,
    bound:
      Boolean(body.thread) ||
      (modelFacts(body.model).bindsHistory && pieces.some(({ blocks }) => blocks.some(isSigned))),
    continuesThread,
    canFold: !body.thread,
    ...(body.tools
      ? viewTools(body.tools.map(({ name, input_schema: schema }) => ({ name, schema })))
      : continuesThread && threadHasReadOutput && { readOutput: "listed" }),
    ...effortOf(body),
    cacheMarks: cacheMarksOf(body, pieces),
  };
}
