import { readFile, rm, writeFile } from "node:fs/promises";
import { relative } from "node:path";
import type { FileChange } from "@rb/rlm-agent";
import { diff } from "./describe-action.js";

async function bytesOf(path: string): Promise<Buffer | null> {
  return readFile(path).catch((error: NodeJS.ErrnoException) => {
    if (error.code === "ENOENT") return null;
    throw error;
  });
}

const textOf = (bytes: Uint8Array | null): string =>
  Buffer.from(bytes ?? [])
    .toString()
    .replaceAll("\r\n", "\n");
const nameOf = (path: string): string => relative(".", path);

/** What the agent's file tools have changed since rb started, for `/diff` and `/undo`. */
export class FileChanges {
  readonly #changes: (FileChange & { readonly turn: { readonly threadId: string } })[] = [];
  #turn = { threadId: "" };

  startTurn(threadId: string): void {
    this.#turn = { threadId };
  }

  add(change: FileChange): void {
    const isSame = change.before !== null && Buffer.compare(change.before, change.after) === 0;
    if (!isSame) this.#changes.push({ ...change, turn: this.#turn });
  }

  /** Each changed file as it is now, against what it was before its first change. */
  async diff(): Promise<string> {
    const diffs = new Map<string, string>();
    for (const { path, before } of this.#changes) {
      if (diffs.has(path)) continue;
      const now = await bytesOf(path);
      const state = now === null ? " (deleted)" : before === null ? " (new)" : "";
      diffs.set(path, `${nameOf(path)}${state}\n${diff(textOf(before), textOf(now))}`);
    }
    return [...diffs.values()].join("\n\n");
  }

  /** Takes back the changes of the latest turn that made any. A change that has been built on since is kept. */
  async undo(): Promise<{ undone: string[]; kept: string[]; threadId?: string }> {
    const latest = this.#changes.at(-1)?.turn;
    const [undone, kept] = [new Set<string>(), new Set<string>()];
    for (const change of this.#changes.filter(({ turn }) => turn === latest).reverse()) {
      const { path, before, after } = change;
      const isUntouched = (await bytesOf(path))?.equals(after);
      if (isUntouched) await (before === null ? rm(path) : writeFile(path, before));
      (isUntouched ? undone : kept).add(nameOf(path));
      this.#changes.pop();
    }
    return { undone: [...undone], kept: [...kept], threadId: latest?.threadId };
  }
}
