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

export const piecesOf = ({ system, messages }: RequestBody): Piece[] => [
  ...(system ? piecesOfTurn({ role: "system", content: system }, SYSTEM) : []),
  ...messages.flatMap(piecesOfTurn),
];

const marksOn = ({ cache_control: mark }: Markable, at: CacheMark["at"]): CacheMark[] =>
  mark ? [{ at, ttl: mark.ttl ?? "5m" }] : [];

const withInner = (block: Block): Block[] => [block, ...(Array.isArray(block.content) ? block.content : [])];

function cacheMarksOf(body: RequestBody, pieces: readonly Piece[]): CacheMark[] {
  return [
    ...(body.tools ?? []).flatMap((tool) => marksOn(tool, "tools")),
    ...pieces.flatMap(({ blocks }, index) => blocks.flatMap(withInner).flatMap((block) => marksOn(block, index))),
    ...body.messages.flatMap(({ role, content }, turn) => {
      const marked = role === "system" ? blocksOf(content).filter((block) => block.cache_control) : [];
      const before = () => pieces.findLastIndex((piece) => piece.turn < turn);
      return marked.flatMap((block) => marksOn(block, before()));
    }),
    ...marksOn(body, "request"),
  ];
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
