import { messageOf } from "@rb/types/internal";
import type { Conversation } from "./conversation.js";
import { Keyboard } from "./keyboard.js";
import { PlainView } from "./plain-view.js";
import { recap, SLASH_COMMANDS } from "./slash-commands.js";
import type { ChatView } from "./turn-view.js";

/** A command, and not a message that starts with a path. */
const SLASH_COMMAND = /^\/([a-z]+)(?:\s+(.*))?$/s;

async function openView(conversation: Conversation): Promise<ChatView> {
  if (!process.stdout.isTTY || process.env.TERM === "dumb") {
    return new PlainView(process.stdout, { showReplies: true, keyboard: new Keyboard(process.stdout) });
  }
  const { Screen } = await import("./screen/screen.js");
  return new Screen(SLASH_COMMANDS, () => conversation.status);
}

/** The interactive loop. Only the user ends it: an error or Ctrl-C ends just the turn. */
export async function chat(conversation: Conversation): Promise<void> {
  const view = await openView(conversation);
  view.line(`rb agent, with ${conversation.modelName}. /help lists the commands.`);
  if (conversation.flags.resume) view.line(await recap(conversation, view));

  for (;;) {
    const message = (await view.nextMessage())?.trim() ?? "/quit";
    const [, name, argument] = SLASH_COMMAND.exec(message) ?? [];
    if (name === "quit" || name === "exit") break;
    const turn = new AbortController();
    const { signal } = turn;
    view.working(() => turn.abort());
    try {
      if (name) {
        const command = SLASH_COMMANDS.find((each) => each.name === name);
        if (!command) throw new Error(`There is no command /${name}. Try /help.`);
        const said = await command.run({ conversation, view, signal, argument });
        if (said) view.line(said, "reset");
      } else if (message && (await conversation.send(message, view, signal)).trim() === "") {
        view.line("The model ended its turn with no answer.", "yellow");
      }
    } catch (error) {
      view.line(signal.aborted ? "Stopped." : messageOf(error), signal.aborted ? "yellow" : "red");
    }
  }
  if (conversation.threads.saver.threads().some(({ id }) => id === conversation.threadId)) {
    view.line(`\nTo carry on: rb agent --resume ${conversation.threadId}`);
  }
  await view.close();
}
