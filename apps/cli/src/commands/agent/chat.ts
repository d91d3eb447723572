import { preview } from "@rb/text";
import { messageOf } from "@rb/types/internal";
import type { Conversation } from "./conversation.js";
import { Keyboard } from "./keyboard.js";
import { newThreadId } from "./saved-threads.js";
import { TurnView } from "./turn-view.js";

const HELP = `@FILE           in a message: load a file as a context, however big
/clear          start a new thread; this one stays saved
/model [MODEL]  show the model, or change it
/tokens         tokens and cost since rb started
/threads [ID]   list this folder's threads, or switch to one
/quit           leave, as Ctrl-D does. Ctrl-C stops a reply.`;

/** A command, and not a message that starts with a path. */
const SLASH_COMMAND = /^\/([a-z]+)(?:\s+(.*))?$/s;

async function recap({ threads, threadId }: Conversation): Promise<string> {
  const messages = await threads.messages(threadId);
  const last = messages.findLast(({ type, text }) => (type === "ai" || type === "human") && text !== "");
  return `Resumed thread ${threadId}, with ${messages.length} messages. Last: ${preview(last?.text ?? "", 200)}`;
}

async function runCommand(conversation: Conversation, name: string, argument?: string): Promise<string> {
  switch (name) {
    case "help":
      return HELP;
    case "clear":
      conversation.threadId = newThreadId();
      return `New thread ${conversation.threadId}.`;
    case "model":
      if (argument) await conversation.useModel(argument);
      return `The model is ${conversation.modelName}.`;
    case "tokens":
      return conversation.usage.describe();
    case "threads":
      if (!argument) return conversation.threads.describe(conversation.threadId);
      conversation.threadId = await conversation.threads.find(argument);
      return recap(conversation);
    default:
      throw new Error(`There is no command /${name}. Try /help.`);
  }
}

/** The interactive loop. Only the user ends it: an error or Ctrl-C ends just the turn. */
export async function chat(conversation: Conversation): Promise<void> {
  const keyboard = new Keyboard(process.stdout);
  const view = new TurnView(process.stdout, { showReplies: true, keyboard });
  view.line(`rb agent, with ${conversation.modelName}. /help lists the commands.`);
  if (conversation.flags.resume) view.line(await recap(conversation));

  for (;;) {
    keyboard.onInterrupt = () => keyboard.clearLine() || keyboard.close();
    const message = (await keyboard.message("> "))?.trim() ?? "/quit";
    const [, command, argument] = SLASH_COMMAND.exec(message) ?? [];
    if (command === "quit" || command === "exit") break;
    const turn = new AbortController();
    keyboard.onInterrupt = () => turn.abort();
    try {
      if (command) view.line(await runCommand(conversation, command, argument), "reset");
      else if (message) await conversation.send(message, view, turn.signal);
    } catch (error) {
      view.line(turn.signal.aborted ? "Stopped." : messageOf(error), turn.signal.aborted ? "yellow" : "red");
    }
  }
  keyboard.close();
  if (conversation.threads.saver.threads().some(({ id }) => id === conversation.threadId)) {
    view.line(`\nTo carry on: rb agent --resume ${conversation.threadId}`);
  }
}
