import { randomBytes } from "node:crypto";
import { homedir } from "node:os";
import { join } from "node:path";
import type { BaseMessage } from "@langchain/core/messages";
import { FileSaver } from "@rb/rlm-agent";
import { preview } from "@rb/text";
import { hashText } from "@rb/text/internal";
import { messageOf } from "@rb/types/internal";
import { UsageError } from "../../usage-error.js";

const LISTED = 20;

export const newThreadId = (): string => randomBytes(4).toString("hex");

/** This folder's threads. They are kept outside it, where the agent's file tools cannot read another's. */
export class SavedThreads {
  readonly saver: FileSaver;

  constructor(folder = join(homedir(), ".rb", "threads", hashText(process.cwd()))) {
    if (folder === "") throw new UsageError("--threads (or RB_THREADS) is empty. Name a folder.");
    this.saver = new FileSaver(folder);
  }

  /** The latest thread, or the one whose id starts with `start`. It has been read, so a damaged one throws here. */
  async find(start = ""): Promise<string> {
    const [found, rival] = this.saver.threads().filter(({ id }) => id.startsWith(start));
    if (!found) throw new UsageError(`This folder has no saved thread${start && ` that starts with "${start}"`}.`);
    if (start && rival) throw new UsageError(`"${start}" could be ${found.id} or ${rival.id}. Give more of the id.`);
    await this.messages(found.id);
    return found.id;
  }

  /** Empty for a thread that is not saved yet. */
  async state(thread_id: string): Promise<Record<string, unknown>> {
    return (await this.saver.get({ configurable: { thread_id } }))?.channel_values ?? {};
  }

  async messages(threadId: string): Promise<BaseMessage[]> {
    return ((await this.state(threadId)).messages as BaseMessage[] | undefined) ?? [];
  }

  async describe(current: string): Promise<string> {
    const lines: string[] = [];
    for (const { id, updatedAt } of this.saver.threads().slice(0, LISTED)) {
      const title = await this.messages(id).then(([first]) => first?.text.split("\n")[0] ?? "", messageOf);
      const when = updatedAt.toLocaleString("sv", { dateStyle: "short", timeStyle: "short" });
      lines.push(`${id === current ? "*" : " "} ${id}  ${when}  ${preview(title, 50)}`);
    }
    return lines.join("\n") || "No thread is saved yet.";
  }
}
