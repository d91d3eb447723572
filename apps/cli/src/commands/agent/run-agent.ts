import { setMaxListeners } from "node:events";
import { text } from "node:stream/consumers";
import { printable } from "@rb/text/internal";
import { messageOf } from "@rb/types/internal";
import { printJson } from "../../terminal/print-json.js";
import { UsageError } from "../../usage-error.js";
import { noteUnreadInput } from "../reasoning/note-unread-input.js";
import type { AgentFlags } from "./agent-flags.js";
import { chat } from "./chat.js";
import { Conversation } from "./conversation.js";
import { Keyboard } from "./keyboard.js";
import { PlainView } from "./plain-view.js";
import { CapReached } from "./spending-cap.js";

const INTERRUPTED = 130;
/** LangGraph listens on one signal for each parallel tool call, and past ten Node would warn of a leak. */
const MAX_LISTENERS = 1_000;

export async function runAgent(flags: AgentFlags): Promise<void> {
  const isChat = flags.message === undefined && process.stdin.isTTY;
  if (isChat && flags.json) throw new UsageError("--json needs --message.");
  setMaxListeners(MAX_LISTENERS);
  const conversation = await Conversation.start(flags);
  // Commands run in their own process groups, and end only if this process leaves by `exit`.
  process.once("SIGTERM", () => process.exit(143)).once("SIGHUP", () => process.exit(129));
  try {
    await (isChat ? chat(conversation) : answerOnce(conversation, flags));
  } finally {
    conversation.close();
  }
}

/** For scripts: progress goes to standard error, and only the answer to standard output. */
async function answerOnce(conversation: Conversation, { message, json }: AgentFlags): Promise<void> {
  const question = message ?? (await text(process.stdin));
  if (question.trim() === "") throw new UsageError("There is nothing to ask. Pass --message, or run it in a terminal.");
  if (message !== undefined) noteUnreadInput();
  const abort = new AbortController();
  const keyboard = process.stdin.isTTY && process.stderr.isTTY ? new Keyboard(process.stderr) : undefined;
  if (keyboard) keyboard.onInterrupt = () => abort.abort();
  process.once("SIGINT", () => abort.abort());
  const { threadId: thread, refused, usage } = conversation;
  const printOutcome = (answer: string | null, error: string | null) =>
    printJson({ answer, error, thread, refused, usage: usage.totals });
  try {
    const view = new PlainView(process.stderr, { showReplies: false, keyboard });
    const answer = await conversation.send(question, view, abort.signal);
    if (answer.trim() === "") view.line("The model ended its turn with no answer.", "yellow");
    if (json) printOutcome(answer, null);
    else process.stdout.write(`${printable(answer)}\n`);
  } catch (error) {
    // A script needs the thread and the bill of a run that failed, too.
    if (json) printOutcome(null, abort.signal.aborted ? "Interrupted." : messageOf(error));
    if (error instanceof CapReached) throw new Error(`${error.message} Carry on with --resume ${thread}`);
    if (!abort.signal.aborted) throw error;
    process.stderr.write(`rb: Interrupted. Carry on with --resume ${thread}\n`);
    process.exitCode = INTERRUPTED;
  } finally {
    keyboard?.close();
  }
}
