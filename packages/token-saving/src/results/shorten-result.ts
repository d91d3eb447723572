import type { DeclaredTools } from "@rb/text";
import { closeEnvelope, type Envelope, instructionSpans, openEnvelope } from "@rb/text/internal";
import type { ToolMessage, TranscriptMessage } from "@rb/types";
import { actionOf, isRepeatable } from "../calls/action-of.js";
import { callOf } from "../calls/call-of.js";
import { footer, type Restore } from "../restore/footer.js";
import { handleOf } from "../restore/handle-of.js";
import { plainView, type Shown, showView } from "../restore/views.js";
import { cutLines } from "./cut-lines.js";
import type { Kind } from "./kind.js";
import { log } from "./kinds/log.js";
import { KINDS } from "./kinds.js";
import { namedTerms } from "./named-terms.js";
import { type Origin, originOf } from "./origin.js";
import { withoutColours } from "./show-line.js";

const MIN_CHARS = 400;
/** A cut tempts the model to restore it, which costs a whole call. A smaller saving is not worth that. */
const MIN_SAVING_CHARS = 1200;
/** A result past the limit is cut to this share of it, so that no cut saves next to nothing. */
const ROOM_SHARE = 0.8;
/** A result's kind is told from its start. */
const SAMPLE_CHARS = 20_000;

export interface ResultRules {
  readonly maxResultChars: number;
  readonly restore: Restore;
  readonly declaredTools: DeclaredTools | undefined;
}

/** The text to send for the result at `index`, which the model has not seen yet. */
export function shortenResult(messages: readonly TranscriptMessage[], index: number, rules: ResultRules): string {
  const message = messages[index] as ToolMessage;
  const original = message.text;
  if (original.length < MIN_CHARS) return original;
  const call = callOf(messages, index);
  const origin = originOf(call, rules.declaredTools);
  const isTooLong = original.length > rules.maxResultChars;
  if (origin.wasAskedFor && !isTooLong) return original;

  const envelope = openEnvelope(original);
  const { kind, shown } = kindOf(envelope, origin);
  if (kind !== log && !isTooLong) return original;

  const { names, words } = namedTerms(messages, index);
  const { text, isCut } = cutLines(shown, {
    kind,
    origin,
    terms: isTooLong ? [...names, ...words] : names,
    roomChars: isTooLong ? rules.maxResultChars * ROOM_SHARE : Infinity,
  });
  if (isCut || kind.view) {
    const mayRepeat = isRepeatable(call, actionOf(call, rules.declaredTools));
    const cut = closeEnvelope(
      envelope,
      text + footer(handleOf(message), rules.restore, { view: shown.view, mayRepeat }),
    );
    if (cut.length <= original.length - (isTooLong ? 1 : MIN_SAVING_CHARS)) return cut.toWellFormed();
  }
  const plain = origin.ranCommand && !origin.wasAskedFor ? withoutColours(envelope.body) : envelope.body;
  const tidy = plain.length < envelope.body.length ? closeEnvelope(envelope, plain).toWellFormed() : original;
  return tidy.length < original.length ? tidy : original;
}

function kindOf(envelope: Envelope, origin: Origin): { kind: Kind; shown: Shown } {
  const sample = withoutColours(envelope.body.slice(0, SAMPLE_CHARS))
    .split("\n")
    .filter((line) => line.trim())
    .slice(0, 100);
  for (const kind of KINDS) {
    if (!kind.matches(sample, origin)) continue;
    if (!kind.view) return { kind, shown: plainView(envelope) };
    // Another form of the text would lose a client's instructions.
    const shown = instructionSpans(envelope.body).length === 0 && showView(kind.view, envelope);
    if (shown) return { kind, shown };
  }
  throw new Error("The last kind must take any text.");
}
