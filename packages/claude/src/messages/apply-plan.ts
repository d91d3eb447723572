import { READ_OUTPUT, replaceTextParts } from "@rb/core/internal";
import type { Plan } from "@rb/types";
import { type Block, blocksOf, type RequestBody, resultContent, type Turn } from "./request-body.js";
import { type Piece, SYSTEM } from "./view-request.js";

/** The body to send, on the agent's own model. Turns that the plan does not name stay the caller's own objects. */
export function applyPlan(body: RequestBody, pieces: readonly Piece[], plan: Plan): RequestBody {
  const results = new Map(plan.results.map(({ index, text }) => [index, text]));
  const notes = new Map(plan.notes.map(({ after, text }) => [after, text]));
  const ttls = new Map(plan.cacheMarks.map(({ at, ttl }) => [at, ttl]));
  const turns = new Map<number, { blocks: Block[]; changed: boolean; following: Block[] }>();

  pieces.forEach(({ message, turn, blocks: own }, index) => {
    const [text, note, ttl] = [results.get(index), notes.get(index), ttls.get(index)];
    const built = turns.get(turn) ?? { blocks: [], changed: false, following: [] };
    turns.set(turn, built);
    built.changed ||= [text, note, ttl].some((change) => change !== undefined);
    for (const block of own)
      built.blocks.push(
        text === undefined ? block : { ...block, content: replaceTextParts(resultContent(block), text) },
      );
    // A note speaks as the user, so after any other role it needs a turn of its own.
    const target =
      note === undefined || message.role === "user" || message.role === "tool" ? built.blocks : built.following;
    if (note !== undefined) target.push({ type: "text", text: note });
    const last = target.at(-1);
    if (ttl && last)
      target[target.length - 1] = { ...last, cache_control: { type: "ephemeral", ...(ttl === "1h" && { ttl }) } };
  });

  const after = (turn: number): Turn[] => {
    const content = turns.get(turn)?.following ?? [];
    return content.length > 0 ? [{ role: "user", content }] : [];
  };
  const messages = body.messages.flatMap((own, turn) => {
    const built = turns.get(turn);
    return built?.changed ? [{ ...own, content: built.blocks }, ...after(turn)] : own;
  });
  const prompt = turns.get(SYSTEM);
  let system = prompt?.changed ? prompt.blocks : body.system;
  // The server holds a thread's system prompt, with the suffix that it was started with.
  if (plan.systemSuffix && body.thread?.type !== "continue")
    system = [...blocksOf(system || []), { type: "text", text: plan.systemSuffix }];
  const tools = plan.withoutReadOutput ? body.tools?.filter(({ name }) => name !== READ_OUTPUT) : body.tools;
  return { ...body, system, tools, messages: [...after(SYSTEM), ...messages] };
}
