import {
  type AnthropicBody,
  blockOf,
  headOf,
  type Part,
  partsOf,
  signatureOf,
  type Turn,
  ttlOf,
} from "./anthropic-blocks.js";
import { type Block, digest, refuseIf } from "./dialect.js";
import { checksPrefix } from "./model-rules.js";

const MAX_MARKS = 4;

/** Refuses what the Messages API refuses. `turns` is the whole conversation, and `blocks` this request's prompt. */
export function checkAnthropic(body: AnthropicBody, turns: readonly Turn[], blocks: readonly Block[]): void {
  refuseIf(typeof body.max_tokens !== "number", "max_tokens: required");
  refuseIf(turns.length === 0, "messages: at least one is required");
  const names = (body.tools ?? []).map(({ name }) => name);
  refuseIf(new Set(names).size < names.length, "tools: names must be unique");
  for (const part of partsOf(body.system || [])) checkPart(part, "system");
  turns.forEach(({ role, content }, index) => {
    const spokeLast = turns.findLast((turn, at) => at < index && turn.role !== "system")?.role;
    const misplaced = spokeLast !== "user" || turns[index + 1]?.role === "user";
    // One that only sets the effort may stand anywhere.
    refuseIf(
      role === "system" && partsOf(content).length > 0 && misplaced,
      `messages.${index}: a system message must follow a user turn, and no user turn may follow it`,
    );
    refuseIf(role !== "system" && content.length === 0, `messages.${index}: content must not be empty`);
    for (const part of partsOf(content)) checkPart(part, `messages.${index}`);
  });
  checkPairs(turns);
  checkMarks(body, blocks);
  checkSignatures(body, turns);
}

function checkPart(part: Part, where: string): void {
  refuseIf(part.type === "text" && !part.text?.trim(), `${where}: text blocks must not be empty`);
  refuseIf(part.type.endsWith("thinking") && part.cache_control, `${where}: thinking takes no cache_control`);
  if (part.type !== "tool_result" || typeof part.content === "string") return;
  for (const inner of part.content ?? []) {
    refuseIf(inner.cache_control, `${where}: cache_control belongs on the tool_result, not inside it`);
    checkPart(inner, where);
  }
}

/** Neighbouring messages of one role count as one turn, as they do for the provider. */
function checkPairs(turns: readonly Turn[]): void {
  let unanswered = new Set<string | undefined>();
  let previous: Turn["role"] | undefined;
  const requireAnswered = (problem: string) =>
    refuseIf(unanswered.size > 0, `tool_use ${[...unanswered].join(", ")}: ${problem}`);
  for (const { role, content } of turns) {
    if (role === "assistant" && previous !== role) {
      requireAnswered("no tool_result in the next turn");
      unanswered = new Set();
    }
    for (const part of partsOf(content)) {
      if (part.type === "tool_use") unanswered.add(part.id);
      else if (part.type === "tool_result")
        refuseIf(
          !unanswered.delete(part.tool_use_id),
          `tool_result ${part.tool_use_id}: no such tool_use in the turn before`,
        );
      else if (role === "user") requireAnswered("each tool_result must come first in the next turn");
    }
    previous = role;
  }
  requireAnswered("no tool_result in the next turn");
}

function checkMarks(body: AnthropicBody, blocks: readonly Block[]): void {
  const marks = [...blocks.map(({ mark }) => mark), ttlOf(body.cache_control)].filter(Boolean);
  refuseIf(marks.length > MAX_MARKS, `at most ${MAX_MARKS} cache_control marks are allowed, found ${marks.length}`);
  const firstShort = marks.indexOf("5m");
  refuseIf(firstShort >= 0 && marks.lastIndexOf("1h") > firstShort, "a 1h cache_control must not follow a 5m one");
}

function checkSignatures(body: AnthropicBody, turns: readonly Turn[]): void {
  const binds = checksPrefix(body.model) && body.thinking?.block_binding?.prefix_mismatch_behavior !== "drop_block";
  const before = headOf(body);
  turns.forEach(({ role, content }, index) => {
    partsOf(content).forEach((part, at) => {
      const { type, thinking = "", signature } = part;
      const invalid = `messages.${index}.content.${at}: Invalid \`signature\` in \`thinking\` block`;
      refuseIf(type === "thinking" && !signature?.startsWith(digest(thinking)), invalid);
      refuseIf(
        type === "thinking" && binds && signature !== signatureOf(before, thinking),
        `${invalid}. The block is bound to a different conversation.`,
      );
      before.push(blockOf(role, part));
    });
  });
}
