import type { folderBackend } from "@rb/rlm-agent";
import { isAllowedCommand } from "@rb/rlm-agent/internal";
import type { AgentFlags } from "./agent-flags.js";
import { type Action, describeAction } from "./describe-action.js";
import type { TurnView } from "./turn-view.js";

/** The tools that wait for approval. With `write_file`, so does `save_session`. */
export const NEED_APPROVAL = { execute: true, write_file: true, edit_file: true };

export type Decision = { type: "approve" } | { type: "reject"; message: string };

/** Decides on an action by the flags or else by asking. With nobody to ask, it refuses. */
export function makeApprover(flags: AgentFlags, backend: ReturnType<typeof folderBackend>) {
  const allowList = flags.shellAllowList?.split(",") ?? [];

  async function read(path: string): Promise<string | undefined> {
    const content = (await backend.downloadFiles?.([path]))?.[0]?.content;
    return content ? Buffer.from(content).toString() : undefined;
  }

  return async (action: Action, view: TurnView, signal: AbortSignal): Promise<Decision> => {
    const { command } = action.args;
    const isListed = action.name === "execute" && typeof command === "string" && isAllowedCommand(command, allowList);
    if (flags.autoApprove || isListed) return { type: "approve" };

    const { question, details } = await describeAction(action, read);
    const isApproved = await view.approve(question, details, signal);
    if (isApproved) return { type: "approve" };
    if (isApproved === false) return { type: "reject", message: "The user refused this, and it did not run." };

    const ways = action.name === "execute" ? "--shell-allow-list or --auto-approve" : "--auto-approve";
    view.line(`Refused ${action.name}: there is no terminal to approve it at. Allow it with ${ways}.`, "yellow");
    const allowed =
      allowList.length > 0 ? ` Single commands that start with these may run: ${allowList.join(", ")}.` : "";
    return { type: "reject", message: `This needs approval, which nobody is here to give. It did not run.${allowed}` };
  };
}
