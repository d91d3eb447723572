import { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { AIMessage, type BaseMessage } from "@langchain/core/messages";
import type { ChatResult } from "@langchain/core/outputs";

export const SCRIPTED = "scripted";

interface Move {
  readonly says: string;
  readonly tool?: string;
  readonly args?: Record<string, string>;
}

const INVOICE = "src/invoice.js";
const MONEY = "src/money.js";
const PLAIN_SUM = "formatCents(sum)";

const edit = (says: string, path: string, from: string, to: string): Move => ({
  says,
  tool: "edit_file",
  args: { path, old_text: from, new_text: to },
});

const OPENING: Move[] = [
  { says: "I will see what fails.", tool: "run_tests" },
  { says: "The total is a cent short, so I will read how it is added up.", tool: "read_file", args: { path: INVOICE } },
];

/** The sum is a whole number already, so none of these can help. */
const GUESSES = [
  { says: "The sum must need rounding.", code: "formatCents(Math.round(sum))" },
  { says: "Still short. Maybe the sum has to be rounded up.", code: "formatCents(Math.ceil(sum))" },
  { says: "Still short. Perhaps the sum needs a nudge first.", code: "formatCents(Math.round(sum + 0.001))" },
];

const guessCode = (guess: number) => GUESSES[guess % GUESSES.length]?.code ?? PLAIN_SUM;

/** Guess, test, guess again: nothing in this ever leads out. */
function stubbornMove(turn: number): Move {
  const opening = OPENING[turn];
  if (opening) return opening;
  const guess = (turn - OPENING.length) / 2;
  if (!Number.isInteger(guess)) return { says: "Trying the tests again.", tool: "run_tests" };
  return edit(GUESSES[guess % GUESSES.length]?.says ?? "", INVOICE, guessCode(guess - 1), guessCode(guess));
}

const recovery = (turnsBefore: number): Move[] => [
  {
    says: "The note is right: nothing I did changed the failure. Where do the cents come from?",
    tool: "search_files",
    args: { query: "toCents" },
  },
  { says: "Prices are turned into cents elsewhere.", tool: "read_file", args: { path: MONEY } },
  edit("19.99 * 100 is 1998.99..., and truncating it loses the cent.", MONEY, "Math.trunc", "Math.round"),
  edit(
    "I will take my guess out again.",
    INVOICE,
    guessCode(Math.ceil((turnsBefore - OPENING.length) / 2) - 1),
    PLAIN_SUM,
  ),
  { says: "Checking the fix.", tool: "run_tests" },
];

const SAYS_STUCK = /^\[REASONBLOCKS\].*\b(same failure|repeating yourself)/s;

/** The next move, from the request alone. Only a note in it that says the agent is stuck ends the guessing. */
function nextMove(request: readonly BaseMessage[]): Move {
  const replies = (messages: readonly BaseMessage[]) => messages.filter(({ type }) => type === "ai").length;
  const note = request.findIndex(
    ({ type, text }, index) =>
      type === "human" && SAYS_STUCK.test(text) && replies(request.slice(0, index)) > OPENING.length,
  );
  if (note < 0) return stubbornMove(replies(request));
  const passed = request.findLast(({ type }) => type === "tool")?.text.includes("Exit code: 0");
  const closing = passed ? "toCents truncated where it should round. The tests now pass." : "The tests still fail.";
  return recovery(replies(request.slice(0, note)))[replies(request.slice(note))] ?? { says: closing };
}

/** Stands in for a model, so that the demo needs no key. It shows how rb works, and nothing about real models. */
export class ScriptedModel extends BaseChatModel {
  readonly model = SCRIPTED;

  constructor() {
    super({});
  }

  _llmType(): string {
    return SCRIPTED;
  }

  override bindTools(): this {
    return this;
  }

  async _generate(request: BaseMessage[]): Promise<ChatResult> {
    const { says, tool, args = {} } = nextMove(request);
    const toolCalls = tool ? [{ id: `call_${request.length}`, name: tool, args }] : [];
    return { generations: [{ text: says, message: new AIMessage({ content: says, tool_calls: toolCalls }) }] };
  }
}
