import type { Step } from "@rb/core";
import { buildSteps, isSuspended, READ_OUTPUT, readTextParts } from "@rb/core/internal";
import type { AssistantMessage, CacheMark, Transcript, TranscriptMessage } from "@rb/types";
import { type Block, blocksOf, type Markable, type RequestBody, resultContent, type Turn } from "./request-body.js";

/** The turn that stands for the system prompt. */
export const SYSTEM = -1;

/** A transcript message, and the blocks of the request that it stands for. */
export interface Piece {
  readonly message: TranscriptMessage;
  readonly turn: number;
  readonly blocks: readonly Block[];
}

export function viewReply(blocks: readonly Block[]): AssistantMessage {
  const reasoning = blocks.flatMap(({ thinking }) => thinking || []).join("\n");
  return {
    role: "assistant",
    text: readTextParts(blocks).text,
    ...(reasoning && { reasoning }),
    ...(isSuspended(blocks) && { suspended: true }),
    toolCalls: blocks
      .filter(({ type }) => type === "tool_use")
      .map(({ id = "", name = "", input }) => ({ id, name, input })),
  };
}

/** Each tool result is a piece, and so is each stretch of other blocks. */
function piecesOf({ role, content }: Turn, turn: number): Piece[] {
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

const marksOn = ({ cache_control: mark }: Markable, at: CacheMark["at"]): CacheMark[] =>
  mark ? [{ at, ttl: mark.ttl ?? "5m" }] : [];

const withInner = (block: Block): Block[] => [block, ...(Array.isArray(block.content) ? block.content : [])];

/** A request that continues a thread lists no tools, so whether it has `read_output` must be told. */
export function viewRequest(
  body: RequestBody,
  threadHasReadOutput: boolean,
): { transcript: Transcript; pieces: Piece[] } {
  const pieces = [
    ...(body.system ? piecesOf({ role: "system", content: body.system }, SYSTEM) : []),
    ...body.messages.flatMap(piecesOf),
  ];
  const continuesThread = body.thread?.type === "continue";
  const listed = body.tools?.some(({ name }) => name === READ_OUTPUT) ?? (continuesThread && threadHasReadOutput);
  const signed = pieces.some(({ blocks }) =>
    blocks.some(({ type, signature }) => signature || type === "redacted_thinking"),
  );
  const transcript: Transcript = {
    messages: pieces.map(({ message }) => message),
    model: body.model,
    bound: signed || Boolean(body.thread),
    continuesThread,
    ...(listed && { readOutput: "listed" }),
    cacheMarks: [
      ...(body.tools ?? []).flatMap((tool) => marksOn(tool, "tools")),
      ...pieces.flatMap(({ blocks }, index) => blocks.flatMap(withInner).flatMap((block) => marksOn(block, index))),
      ...body.messages.flatMap(({ role, content }, turn) => {
        const before = () => pieces.findLastIndex((piece) => piece.turn < turn);
        return role === "system" ? blocksOf(content).flatMap((block) => marksOn(block, before())) : [];
      }),
      ...marksOn(body, "request"),
    ],
  };
  return { transcript, pieces };
}

/** Pairs each tool call in a Messages history with its result, as `signalsFn` sees them. */
export const buildStepsFromMessages = (messages: readonly Turn[]): Step[] =>
  buildSteps(messages.flatMap(piecesOf).map(({ message }) => message));
