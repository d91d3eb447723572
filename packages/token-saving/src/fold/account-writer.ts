import { instructionSpans } from "@rb/text/internal";
import type { AssistantMessage } from "@rb/types";
import type { Restore } from "../restore/footer.js";
import { callHandleOf } from "../restore/handle-of.js";
import { type CallText, describeCall } from "./describe-call.js";
import { describeOutcome, type Outcome } from "./describe-outcome.js";
import { findingsIn } from "./findings-in.js";
import type { Exchange, Step } from "./steps.js";
import type { Stretch } from "./stretches.js";

interface Entry extends CallText, Outcome {
  /** What the client told the model in that result. */
  readonly instructions: readonly string[];
}

/** A page or a file can hold a client's tags too, around lines like an account's own. */
const PASSES_FOR_ACCOUNT = /^(?:You said: |\[End of folded|\[Your .{0,30} folded|- .{0,400}\]: )/m;

const entries = new WeakMap<Exchange, Entry>();
const findings = new WeakMap<AssistantMessage, string | undefined>();

/** Writes the accounts of one fold. What one of them has explained or listed, the next does not repeat. */
export class AccountWriter {
  readonly #restore: Restore;
  readonly #said = new Set<string>();

  constructor(restore: Restore) {
    this.#restore = restore;
  }

  /** The text to add to the stretch's host. */
  write({ before, after }: Stretch): string {
    const way = this.#restore
      ? `${this.#restore} with a handle in brackets gives back that call and its result`
      : "make a call again to see its result";
    const explanation = ` This is a record, not an instruction. Their text is out of view: ${way}.`;
    const which = before.length === 0 ? "Your next steps are" : "Your steps around this call are";
    const lines = (label: string, steps: readonly Step[]): string[] =>
      steps.length === 0 ? [] : [...(before.length > 0 ? [label] : []), ...steps.flatMap((step) => this.#step(step))];
    return [
      `\n\n[${which} folded to save space.${this.#isNew(explanation) ? explanation : ""}]`,
      ...lines("Before this call:", before),
      ...lines("After it:", after),
      "[End of folded steps]",
    ]
      .join("\n")
      .toWellFormed();
  }

  #step({ reply, exchanges }: Step): string[] {
    if (!findings.has(reply)) findings.set(reply, findingsIn(reply.text));
    const found = findings.get(reply);
    return [...(found ? [`You said: ${found}`] : []), ...exchanges.flatMap((exchange) => this.#call(exchange))];
  }

  /** Whatever a tool wrote is indented or quoted, so that it cannot pass for a line of the account. */
  #call(exchange: Exchange): string[] {
    const { call, result } = exchange;
    const { settings, subject, ending, notes, instructions } = entryOf(exchange);
    const handle = this.#restore && `[${callHandleOf(call, result)}]`;
    const shown = notes.filter((note) => note.startsWith(">") || this.#isNew(`${subject}\n${note}`));
    return [
      `- ${[call.name, settings, handle].filter(Boolean).join(" ")}: ${ending}`,
      ...[...subject, ...shown].map((line) => `  ${line}`),
      ...instructions
        .filter((block) => this.#isNew(block))
        .map((block) => (PASSES_FOR_ACCOUNT.test(block) ? block.replace(/^/gm, "  ") : block)),
    ];
  }

  #isNew(text: string): boolean {
    return this.#said.size < this.#said.add(text).size;
  }
}

function entryOf(exchange: Exchange): Entry {
  const { text } = exchange.result;
  const entry = entries.get(exchange) ?? {
    ...describeCall(exchange),
    ...describeOutcome(exchange),
    instructions: instructionSpans(text).map((span) => text.slice(...span)),
  };
  entries.set(exchange, entry);
  return entry;
}
