import { preview } from "@rb/text";
import type { Conversation } from "./conversation.js";
import { isRbNote } from "./stream-until-pause.js";
import type { ChatView } from "./turn-view.js";

interface Call {
  readonly conversation: Conversation;
  readonly view: ChatView;
  readonly signal: AbortSignal;
  readonly argument?: string;
}

export interface SlashCommand {
  readonly name: string;
  readonly argumentHint?: string;
  readonly description: string;
  /** Gives the line to show, if it has not shown its own. */
  run(call: Call): string | undefined | Promise<string | undefined>;
}

const KEYS = `@FILE in a message hands over a file of any size. Tab completes; Up recalls.
Ctrl-J or \\ Enter starts a new line. Esc or Ctrl-C stops a reply.`;

export const SLASH_COMMANDS: readonly SlashCommand[] = [
  {
    name: "help",
    description: "List the commands and keys",
    run() {
      const rows = SLASH_COMMANDS.map(
        ({ name, argumentHint = "", description }) => `/${name} ${argumentHint}`.padEnd(18) + description,
      );
      return [...rows, "", KEYS].join("\n");
    },
  },
  {
    name: "diff",
    description: "Show what the agent's edits have changed",
    async run({ conversation, view }) {
      const changes = await conversation.changes.diff();
      return changes ? void view.diff(changes) : "The agent has edited no file. What commands change is not tracked.";
    },
  },
  {
    name: "undo",
    description: "Take back the last message's edits",
    async run({ conversation }) {
      const { undone, kept } = await conversation.undo();
      const lines = [
        ...undone.map((file) => `Undid the edit of ${file}.`),
        ...kept.map((file) => `Left ${file}, which has changed since the agent edited it.`),
      ];
      return lines.join("\n") || "There is no edit to undo. What commands change is not tracked.";
    },
  },
  {
    name: "compact",
    argumentHint: "[FOCUS]",
    description: "Replace the history by a summary, to free context",
    async run({ conversation, view, signal, argument }) {
      await conversation.compact(argument, view, signal);
      return "From here on, the model sees this summary in place of the earlier messages.";
    },
  },
  {
    name: "clear",
    description: "Start a new thread; this one stays saved",
    async run({ conversation }) {
      await conversation.openThread();
      return `New thread ${conversation.threadId}.`;
    },
  },
  {
    name: "threads",
    argumentHint: "[ID]",
    description: "List this folder's threads, or switch to one",
    async run({ conversation, view, argument }) {
      if (!argument) return conversation.threads.describe(conversation.threadId);
      await conversation.openThread(argument);
      return recap(conversation, view);
    },
  },
  {
    name: "model",
    argumentHint: "[MODEL]",
    description: "Show the model, or change it",
    async run({ conversation, argument }) {
      if (argument) await conversation.useModel(argument);
      return `The model is ${conversation.modelName}.`;
    },
  },
  {
    name: "tokens",
    description: "Show tokens and cost since rb started",
    run: ({ conversation }) => conversation.usage.describe(),
  },
  { name: "quit", description: "Leave, as Ctrl-D does", run: () => undefined },
];

export async function recap({ threads, threadId }: Conversation, view: ChatView): Promise<string> {
  const messages = await threads.messages(threadId);
  const spoken = messages
    .filter((message) => !isRbNote(message))
    .filter(({ type, text }) => (type === "ai" || type === "human") && text !== "");
  const resumed = `Resumed thread ${threadId}, with ${messages.length} messages.`;
  if (!view.resumed) return `${resumed} Last: ${preview(spoken.at(-1)?.text ?? "", 200)}`;
  view.resumed(spoken.map(({ type, text }) => ({ isUsers: type === "human", text })));
  return resumed;
}
