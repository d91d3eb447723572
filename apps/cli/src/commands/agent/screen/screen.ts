import { EventEmitter, once } from "node:events";
import { Editor, matchesKey } from "@earendil-works/pi-tui";
import type { Status } from "../conversation.js";
import type { SlashCommand } from "../slash-commands.js";
import { type ChatView, type Choice, type Question, type Style, spelledOut, type Todo } from "../turn-view.js";
import {
  type Block,
  callBlock,
  diffBlock,
  fit,
  messageBlock,
  outputBlock,
  replyBlock,
  resultBlock,
  statusBlock,
  textBlock,
  todosBlock,
} from "./blocks.js";
import { ChoiceList } from "./choice-list.js";
import { completions } from "./completions.js";
import { Scrollback } from "./scrollback.js";
import { takeTerminal } from "./take-terminal.js";
import { editorTheme } from "./theme.js";

const KEPT_OUTPUT_CHARS = 8_000;
const RECAP_MESSAGES = 4;
const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const SPINNER_MS = 200;

/** The full terminal interface: what has happened, then what goes on now, the prompt, and the cost. */
export class Screen implements ChatView {
  readonly #scrollback = new Scrollback();
  readonly #terminal = takeTerminal({
    render: (width) => this.#render(width),
    press: (key) => this.#press(key),
    log: (text) => this.line(text, "yellow"),
  });
  readonly #editor = new Editor(this.#terminal.tui, editorTheme);
  /** Messages that wait for their turn. Null is the user's leaving. */
  readonly #waiting: (string | null)[] = [];
  readonly #events = new EventEmitter();
  #turn?: { readonly interrupt: () => void; readonly since: number; readonly ticks: NodeJS.Timeout };
  #question?: ChoiceList;
  #reply = "";
  #output = "";
  #todos: readonly Todo[] = [];
  #isClosed = false;

  constructor(
    commands: readonly SlashCommand[],
    private readonly status: () => Status,
  ) {
    this.#editor.focused = true;
    this.#editor.setAutocompleteProvider(completions(commands));
    this.#editor.onSubmit = (message) => message && this.#submit(message);
  }

  async nextMessage(): Promise<string | null> {
    this.#endTurn();
    if (this.#waiting.length === 0) await once(this.#events, "message");
    const message = this.#waiting.shift() ?? null;
    if (message !== null) this.#add(messageBlock(message));
    return message;
  }

  working(interrupt: () => void): void {
    this.#turn = { interrupt, since: Date.now(), ticks: setInterval(this.#terminal.redraw, SPINNER_MS) };
  }

  resumed(messages: readonly { isUsers: boolean; text: string }[]): void {
    for (const { isUsers, text } of messages) if (isUsers) this.#editor.addToHistory(text);
    for (const { isUsers, text } of messages.slice(-RECAP_MESSAGES))
      this.#add((isUsers ? messageBlock : replyBlock)(text));
  }

  reply(piece: string): void {
    this.#reply += piece;
    this.#terminal.redraw();
  }

  endReply(): void {
    if (this.#reply.trim() !== "") this.#scrollback.add(replyBlock(this.#reply));
    this.#reply = "";
  }

  toolCall(name: string, args: Readonly<Record<string, unknown>>, inSubAgent: boolean): void {
    if (name !== "write_todos") this.#add(callBlock(name, args, inSubAgent ? "    " : ""));
  }

  toolResult(name: string, text: string, failed: boolean, inSubAgent: boolean): void {
    const indent = inSubAgent ? "    " : "";
    if (name === "execute") this.#output = "";
    if (name === "execute" && !failed) this.#add(outputBlock(text, indent));
    else if (name !== "write_todos" || failed) this.#add(resultBlock(text, failed, indent));
  }

  commandOutput(piece: string): void {
    this.#output = (this.#output + piece).slice(-KEPT_OUTPUT_CHARS);
    this.#terminal.redraw();
  }

  todos(todos: readonly Todo[]): void {
    this.#todos = todos;
  }

  line(text: string, style: Style = "dim"): void {
    this.#add(textBlock(text, style));
  }

  diff(text: string): void {
    this.#add(diffBlock(text));
  }

  async ask(asked: Question, signal: AbortSignal): Promise<Choice | undefined> {
    this.diff(asked.details);
    this.#question = new ChoiceList(asked, (choice) => this.#events.emit("answer", choice));
    try {
      const [choice] = (await once(this.#events, "answer", { signal })) as [Choice];
      this.line(`${spelledOut(asked.question)} ${choice.label}`);
      return choice;
    } finally {
      this.#question = undefined;
    }
  }

  close(): Promise<void> {
    this.#isClosed = true;
    return this.#terminal.release();
  }

  #render(width: number): string[] {
    const past = this.#scrollback.lines(width);
    if (this.#isClosed) return [...past];
    const blocks: Block[] = [];
    if (this.#reply.trim() !== "") blocks.push(replyBlock(this.#reply));
    if (this.#output) blocks.push(outputBlock(this.#output));
    // A question stands right under the command or the diff that it is about.
    if (this.#todos.length > 0 && !this.#question) blocks.push(todosBlock(this.#todos));
    if (this.#turn && !this.#question) blocks.push(textBlock(`\n${this.#activity(this.#turn.since)}`, "dim"));
    blocks.push((width) => (this.#question ?? this.#editor).render(width), statusBlock(this.status()));
    return past.concat(blocks.flatMap((block) => block(width)).map((line) => fit(line, width)));
  }

  #activity(since: number): string {
    const ms = Date.now() - since;
    const waiting = this.#waiting.length > 0 ? ` ${this.#waiting.length} more to send after this.` : "";
    return `${SPINNER[Math.floor(ms / SPINNER_MS) % SPINNER.length]} Working, ${Math.floor(ms / 1000)} s. Esc stops.${waiting}`;
  }

  #press(key: string): void {
    const editor = this.#editor;
    const isCtrlC = matchesKey(key, "ctrl+c");
    const isEscape = matchesKey(key, "escape") && (this.#question !== undefined || !editor.isShowingAutocomplete());
    if (this.#turn && (isCtrlC || isEscape)) this.#interrupt();
    else if (this.#question) this.#question.press(key);
    else if ((isCtrlC || matchesKey(key, "ctrl+d")) && editor.getText() === "") this.#submit(null);
    else if (isCtrlC) editor.setText("");
    else editor.handleInput(key);
  }

  #submit(message: string | null): void {
    if (message !== null) this.#editor.addToHistory(message);
    this.#waiting.push(message);
    this.#events.emit("message");
  }

  /** Whoever stops a turn does not want the next to start, so waiting messages go back to the prompt. */
  #interrupt(): void {
    const unsent = this.#waiting.splice(0).filter(Boolean);
    if (unsent.length > 0) this.#editor.setText([...unsent, this.#editor.getExpandedText()].join("\n").trim());
    this.#turn?.interrupt();
  }

  #endTurn(): void {
    clearInterval(this.#turn?.ticks);
    this.#turn = undefined;
    if (this.#todos.length > 0) this.#add(todosBlock(this.#todos));
    this.#todos = [];
    this.#output = "";
    this.#terminal.redraw();
  }

  #add(block: Block): void {
    this.endReply();
    this.#scrollback.add(block);
    this.#terminal.redraw();
  }
}
