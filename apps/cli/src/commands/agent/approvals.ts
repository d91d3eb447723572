import type { folderBackend } from "@rb/rlm-agent";
import { isAllowedCommand } from "@rb/rlm-agent/internal";
import type { AgentFlags } from "./agent-flags.js";
import { type Action, describeAction } from "./describe-action.js";
import type { Choice, TurnView } from "./turn-view.js";

/** The tools that wait for approval. With `write_file`, so does `save_session`. */
export const NEED_APPROVAL = { execute: true, write_file: true, edit_file: true };

export type Decision = { type: "approve" } | { type: "reject"; message: string };

const NO: Choice = { word: "no", label: "No" };
const YES: Choice = { word: "yes", label: "Yes" };
/** A program with its subcommand, as in `git status` or `npm run build`. */
const COMMAND_START = /^\S+(?: run(?= ))?(?: [a-z][\w:-]*(?= |$))?/;

/** Decides on each action by the flags, by what the user has allowed for this session, or else by asking. */
export class Approvals {
  readonly #commandStarts: string[];
  readonly #commands = new Set<string>();
  #allowsFileChanges = false;

  constructor(
    private readonly flags: AgentFlags,
    private readonly backend: ReturnType<typeof folderBackend>,
  ) {
    this.#commandStarts = flags.shellAllowList?.split(",") ?? [];
  }

  async decide(action: Action, view: TurnView, signal: AbortSignal): Promise<Decision> {
    const command = action.name === "execute" ? String(action.args.command) : undefined;
    if (this.flags.autoApprove || this.#isAllowed(command)) return { type: "approve" };

    const lasting = this.#lastingChoices(command);
    const described = await describeAction(action, (path) => this.#read(path));
    const choice = await view.ask({ ...described, choices: [NO, YES, ...lasting] }, signal);
    if (choice === undefined) return this.#refuseUnasked(action, view);
    if (choice === NO) return { type: "reject", message: "The user refused this, and it did not run." };
    lasting.find((each) => each === choice)?.remember();
    return { type: "approve" };
  }

  #isAllowed(command: string | undefined): boolean {
    if (command === undefined) return this.#allowsFileChanges;
    return this.#commands.has(command) || isAllowedCommand(command, this.#commandStarts);
  }

  #lastingChoices(command: string | undefined): (Choice & { remember(): unknown })[] {
    if (command === undefined) {
      const remember = () => (this.#allowsFileChanges = true);
      return [{ word: "always", label: "Always allow changes to files in this session", remember }];
    }
    const start = COMMAND_START.exec(command)?.[0] ?? "";
    const exact = {
      word: "always",
      label: "Always allow this command in this session",
      remember: () => this.#commands.add(command),
    };
    const similar = {
      word: "similar",
      label: `Similar too: always allow "${start} ..."`,
      remember: () => this.#commandStarts.push(start),
    };
    return isAllowedCommand(command, [start]) ? [exact, similar] : [exact];
  }

  #refuseUnasked({ name }: Action, view: TurnView): Decision {
    const ways = name === "execute" ? "--shell-allow-list or --auto-approve" : "--auto-approve";
    view.line(`Refused ${name}: there is no terminal to approve it at. Allow it with ${ways}.`, "yellow");
    const starts = this.#commandStarts.join(", ");
    const allowed = starts && ` Single commands that start with these may run: ${starts}.`;
    return { type: "reject", message: `This needs approval, which nobody is here to give. It did not run.${allowed}` };
  }

  async #read(path: string): Promise<string | undefined> {
    const content = (await this.backend.downloadFiles?.([path]))?.[0]?.content;
    return content ? Buffer.from(content).toString() : undefined;
  }
}
