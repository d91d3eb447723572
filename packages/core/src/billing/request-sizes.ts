import { makeReadOutputTool } from "@rb/token-saving";
import { isRestoreCall } from "@rb/token-saving/internal";
import type { AssistantMessage } from "@rb/types";
import { z } from "zod";
import type { Choice } from "../planning/choice.js";
import type { Situation } from "../planning/situation.js";
import type { Overlay } from "../record/overlay.js";
import { firstChange } from "../record/record-changes.js";
import type { BilledCall, RequestSize, Size } from "./bill-call.js";
import { thinkingBefore } from "./thinking-before.js";

const { name, description, input } = makeReadOutputTool(() => []);
const READ_OUTPUT_CHARS =
  name.length + description.length + JSON.stringify(z.toJSONSchema(input, { io: "input" })).length;

export const onlyRestores = (reply: AssistantMessage | undefined): boolean =>
  reply !== undefined && reply.toolCalls.length > 0 && reply.toolCalls.every(isRestoreCall);

export type Billing = Omit<BilledCall, "measured" | "replyChars" | "onlyRestores">;

/** The request with and without rb, as far as it is known before the reply. `overlay` includes the choice. */
export function sizeCall(situation: Situation, choice: Choice, overlay: Overlay): Billing {
  const { control, keptForAnHour, tokensPerChar, record } = situation;
  const withoutRb = sizeWithoutRb(situation);
  return {
    withoutRb,
    withRb: control ? withoutRb : sizeWithRb(situation, choice, overlay),
    keptForAnHour,
    tokensPerChar,
    toolTokens: record.meter.unseenTokens(tokensPerChar, "first"),
    seesCache: record.meter.seesCache,
    sideCalls: choice.saving.sideCalls,
  };
}

/** The request that the agent would have made with prompt caching alone. */
function sizeWithoutRb(situation: Situation): RequestSize {
  const { conversation, stable, model, cacheExpired, rewrites } = situation;
  const { turns } = conversation;
  let cachedEnd = stable;
  // A call that only restored a cut would not have been made, so it cached nothing.
  while (cachedEnd > 0 && turns[cachedEnd]?.replyIndex === cachedEnd && onlyRestores(conversation.replyAt(cachedEnd))) {
    cachedEnd = Math.max(0, turns[cachedEnd - 1]?.replyIndex ?? 0);
  }
  const sizeBefore = (end: number): Size => ({
    chars: charsRead(situation, end, (index) => turns[index - 1]?.ownCharsSoFar ?? 0),
    thinking: thinkingBefore(situation, end),
  });
  const { chars, thinking } = sizeBefore(turns.length);
  return { chars, thinking, model, cached: sizeBefore(cachedEnd), expired: cacheExpired, rewritten: rewrites > 0 };
}

function sizeWithRb(situation: Situation, { entry, canRestore }: Choice, overlay: Overlay): RequestSize {
  const { conversation, past, stable, time, cacheTtlMs, rewrites } = situation;
  const extra = (canRestore ? READ_OUTPUT_CHARS : 0) + (entry.systemSuffix?.length ?? 0);
  const sizeBefore = (end: number): Size => ({
    chars: end > 0 ? charsRead(situation, end, (index) => overlay.charsBefore(index)) + extra : 0,
    thinking: thinkingBefore(situation, end, overlay),
  });

  // Each model has its own cache, which holds its last request up to the first thing that has changed since.
  const position = past.findLastIndex(({ route }) => route === entry.route);
  const last = past[position];
  let cachedEnd = 0;
  if (last && last.systemSuffix === entry.systemSuffix && last.readOutput === entry.readOutput) {
    const lastEnd = (conversation.indexOf(last.anchor) ?? (last === past.at(-1) ? stable : -1)) + 1;
    const since = [...past.slice(position + 1), entry];
    cachedEnd = since.reduce((end, next) => Math.min(end, firstChange(next, conversation)), Math.min(stable, lastEnd));
  }
  const { chars, thinking } = sizeBefore(conversation.turns.length);
  return {
    chars,
    thinking,
    model: entry.route ?? situation.model,
    cached: sizeBefore(cachedEnd),
    expired: last !== undefined && time - last.time > cacheTtlMs,
    rewritten: rewrites > 0 || cachedEnd < stable,
  };
}

/** The characters before `end`, less those that a provider's summary stands for. Cutting those saves nothing. */
function charsRead({ conversation }: Situation, end: number, charsBefore: (index: number) => number): number {
  const { readFrom, messages } = conversation;
  if (readFrom === 0) return charsBefore(end);
  const firstTurn = messages.findIndex(({ role }) => role !== "system");
  return charsBefore(Math.min(end, firstTurn)) + (end > readFrom ? charsBefore(end) - charsBefore(readFrom) : 0);
}
