import type { Plan } from "@rb/types";
import { changesBody, type Edits, editsOf } from "../edits.js";
import { READ_OUTPUT } from "../read-output-tool.js";
import { replaceTextParts } from "../text-parts.js";
import { type Block, blocksOf, isThinking, type RequestBody, resultContent, type Turn } from "./request.js";
import { type Piece, SYSTEM } from "./view.js";

/** A turn's blocks after the plan, and those of a user's turn to put after it. */
interface EditedTurn {
  readonly blocks: Block[];
  readonly following: Block[];
  changed: boolean;
}

export function applyPlan(body: RequestBody, pieces: readonly Piece[], plan: Plan): RequestBody {
  if (!changesBody(plan)) return body;
  const turns = editTurns(pieces, editsOf(plan));
  const efforts = new Map(plan.efforts?.map(({ after, effort }) => [pieces[after]?.turn, effort]));
  const after = (turn: number): Turn[] => {
    const [content = [], effort] = [turns.get(turn)?.following, efforts.get(turn)];
    const note: Turn[] = content.length > 0 ? [{ role: "user", content }] : [];
    return effort ? [...note, { role: "system", content: [], output_config: { effort } }] : note;
  };
  let messages = after(SYSTEM);
  body.messages.forEach((own, turn) => {
    const edited = turns.get(turn);
    if (!edited?.changed) messages.push(own);
    else if (edited.blocks.length > 0) messages.push({ ...own, content: edited.blocks });
    messages.push(...after(turn));
  });
  if (plan.leftOut?.length || plan.withoutThinking?.length) messages = closeGaps(messages);

  const prompt = turns.get(SYSTEM);
  let system = prompt?.changed ? prompt.blocks : body.system;
  // The server holds a thread's system prompt, with the suffix that it was started with.
  if (plan.systemSuffix && body.thread?.type !== "continue")
    system = [...blocksOf(system || []), { type: "text", text: plan.systemSuffix }];
  const tools = plan.withoutReadOutput ? body.tools?.filter(({ name }) => name !== READ_OUTPUT) : body.tools;
  return { ...body, ...(system && { system }), ...(tools && { tools }), messages };
}

function editTurns(pieces: readonly Piece[], edits: Edits): Map<number, EditedTurn> {
  const turns = new Map<number, EditedTurn>();
  pieces.forEach(({ message, turn, blocks }, index) => {
    const edited = turns.get(turn) ?? { blocks: [], following: [], changed: false };
    turns.set(turn, edited);
    const [text, note, ttl] = [edits.results.get(index), edits.notes.get(index), edits.marks.get(index)];
    const [leftOut, withoutThinking] = [edits.leftOut.has(index), edits.withoutThinking.has(index)];
    edited.changed ||= leftOut || withoutThinking || (text ?? note ?? ttl) !== undefined;
    if (leftOut) return;
    for (const block of blocks) {
      if (withoutThinking && isThinking(block)) continue;
      edited.blocks.push(
        text === undefined ? block : { ...block, content: replaceTextParts(resultContent(block), text) },
      );
    }
    // A note speaks as the user, so after any other role it needs a turn of its own.
    const target =
      note === undefined || message.role === "user" || message.role === "tool" ? edited.blocks : edited.following;
    if (note !== undefined) target.push({ type: "text", text: note });
    const last = target.at(-1);
    if (ttl && last)
      target[target.length - 1] = { ...last, cache_control: { type: "ephemeral", ...(ttl === "1h" && { ttl }) } };
  });
  return turns;
}

/**
 * Where replies were taken out, the user's turns that now touch become one. A system message must come between the
 * user's turn and the next reply, so those that a gap has stranded move there.
 */
function closeGaps(turns: readonly Turn[]): Turn[] {
  const closed: Turn[] = [];
  let users: Turn[] = [];
  let systems: Turn[] = [];
  const endStretch = () => {
    const [first] = users;
    if (first)
      closed.push(users.length > 1 ? { ...first, content: users.flatMap(({ content }) => blocksOf(content)) } : first);
    for (const system of systems) closed.push(system);
    [users, systems] = [[], []];
  };
  for (const turn of turns) {
    if (turn.role === "user") users.push(turn);
    else if (turn.role === "system" && users.length > 0) systems.push(turn);
    else {
      endStretch();
      closed.push(turn);
    }
  }
  endStretch();
  return closed;
}
