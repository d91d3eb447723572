import { makeReadOutputTool } from "@rb/token-saving";
import type { AssistantMessage, RecordEntry } from "@rb/types";
import { z } from "zod";
import type { Choice } from "../planning/decision.js";
import type { Situation } from "../planning/situation.js";
import { isRestore } from "../record/conversation.js";
import type { Overlay } from "../record/overlay.js";
import type { BilledCall, RequestSize } from "./bill-call.js";

const { name, description, input } = makeReadOutputTool(() => []);
const READ_OUTPUT_CHARS =
  name.length + description.length + JSON.stringify(z.toJSONSchema(input, { io: "input" })).length;

export const onlyRestores = (reply: AssistantMessage | undefined): boolean =>
  reply !== undefined && reply.toolCalls.length > 0 && reply.toolCalls.every(isRestore);

export type Billing = Pick<BilledCall, "withRb" | "withoutRb" | "keptForAnHour" | "sideCalls">;

/** The request with and without rb, as far as it is known before the reply. `overlay` includes the choice. */
export function sizeCall(situation: Situation, { entry, canRestore, saving }: Choice, overlay: Overlay): Billing {
  const { model, control, keptForAnHour } = situation;
  const withoutRb = { model, ...sizeWithoutRb(situation) };
  const withRb = { model: entry.route ?? model, ...sizeWithRb(situation, overlay, entry, canRestore) };
  return { withoutRb, withRb: control ? withoutRb : withRb, keptForAnHour, sideCalls: saving.sideCalls };
}

/** The request that the agent would have made with prompt caching alone. */
function sizeWithoutRb({ conversation, stable, cacheExpired }: Situation): RequestSize {
  const { turns } = conversation;
  let cachedEnd = cacheExpired ? 0 : stable;
  // A call that only restored a cut would not have been made, so it cached nothing.
  while (cachedEnd > 0 && turns[cachedEnd]?.replyIndex === cachedEnd && onlyRestores(conversation.replyAt(cachedEnd))) {
    cachedEnd = Math.max(0, turns[cachedEnd - 1]?.replyIndex ?? 0);
  }
  return { chars: turns.at(-1)?.ownCharsSoFar ?? 0, cachedChars: turns[cachedEnd - 1]?.ownCharsSoFar ?? 0 };
}

function sizeWithRb(situation: Situation, overlay: Overlay, entry: RecordEntry, withReadOutput: boolean): RequestSize {
  const extra = (withReadOutput ? READ_OUTPUT_CHARS : 0) + (entry.systemSuffix?.length ?? 0);
  const cached = overlay.charsBefore(cachedEndWithRb(situation, entry));
  return {
    chars: overlay.charsBefore(situation.conversation.turns.length) + extra,
    cachedChars: cached > 0 ? cached + extra : 0,
  };
}

/** Each model has its own cache, which holds its last request up to the first thing that has changed since. */
function cachedEndWithRb({ conversation, past, stable, time, cacheTtlMs }: Situation, entry: RecordEntry): number {
  const position = past.findLastIndex(({ route }) => route === entry.route);
  const last = past[position];
  if (!last || time - last.time > cacheTtlMs) return 0;
  if (last.systemSuffix !== entry.systemSuffix || last.readOutput !== entry.readOutput) return 0;
  return [...past.slice(position + 1), entry]
    .flatMap(({ edits }) => edits)
    .reduce(
      (end, { key }) => Math.min(end, conversation.indexOf(key) ?? end),
      Math.min(stable, (conversation.indexOf(last.anchor) ?? (last === past.at(-1) ? stable : -1)) + 1),
    );
}
