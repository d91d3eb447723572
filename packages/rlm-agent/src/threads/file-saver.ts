import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import type { RunnableConfig } from "@langchain/core/runnables";
import {
  BaseCheckpointSaver,
  type Checkpoint,
  type CheckpointMetadata,
  type CheckpointPendingWrite,
  type CheckpointTuple,
  type PendingWrite,
  WRITES_IDX_MAP,
} from "@langchain/langgraph-checkpoint";
import { hashText } from "@rb/text/internal";
import { OptionError, RbError } from "@rb/types";
import { readSaved, unreadable, writeSaved } from "./thread-files.js";

const THREAD_ID = /^[a-z0-9][a-z0-9_-]{0,99}$/;

interface SavedCheckpoint {
  readonly threadId: string;
  readonly checkpoint: Checkpoint;
  readonly metadata: CheckpointMetadata;
}
/** By task and position. Each value is serialised alone, so that the file can grow without being revived. */
type SavedWrites = Record<string, [taskId: string, channel: string, type: string, base64: string]>;

const readWrites = (file: string): SavedWrites => JSON.parse(readSaved(file) ?? "{}");

/**
 * A checkpointer on plain files, with a folder for each thread. It keeps only a thread's latest state, which is enough
 * to resume, also from a pending approval, but not to go back in time.
 *
 * @example
 * const agent = createRlmAgent({ model: "anthropic:claude-sonnet-4-6", checkpointer: new FileSaver(".rb/threads") });
 * await agent.invoke({ messages: [{ role: "user", content: "Hello" }] }, { configurable: { thread_id: "t1" } });
 */
export class FileSaver extends BaseCheckpointSaver {
  constructor(private readonly folder: string) {
    super();
    if (typeof folder !== "string" || folder === "") throw new OptionError("folder", "expected a folder's path");
  }

  /** The saved threads, the latest first. */
  threads(): { id: string; updatedAt: Date }[] {
    return (existsSync(this.folder) ? readdirSync(this.folder) : [])
      .flatMap((name) => {
        const file = join(this.folder, name, "thread.json");
        if (!existsSync(file)) return [];
        const id = name.startsWith("_") ? (JSON.parse(readSaved(file) ?? "") as SavedCheckpoint).threadId : name;
        return [{ id, updatedAt: statSync(file).mtime }];
      })
      .sort((a, b) => b.updatedAt.getTime() - a.updatedAt.getTime());
  }

  async getTuple(config: RunnableConfig): Promise<CheckpointTuple | undefined> {
    const { thread_id, checkpoint_ns = "", checkpoint_id } = config.configurable ?? {};
    const stem = this.#stem(config);
    const text = readSaved(`${stem}.json`);
    if (text === undefined) return undefined;
    const { checkpoint, metadata } = await this.#revive<SavedCheckpoint>(`${stem}.json`, "json", text);
    if (checkpoint_id && checkpoint_id !== checkpoint.id) return undefined;
    const pendingWrites: CheckpointPendingWrite[] = [];
    const file = `${stem}.${encodeURIComponent(checkpoint.id)}.writes`;
    for (const [task, channel, type, data] of Object.values(readWrites(file))) {
      pendingWrites.push([task, channel, await this.#revive(file, type, Buffer.from(data, "base64"))]);
    }
    const configurable = { thread_id, checkpoint_ns, checkpoint_id: checkpoint.id };
    return { config: { configurable }, checkpoint, metadata, pendingWrites };
  }

  async *list(config: RunnableConfig): AsyncGenerator<CheckpointTuple> {
    const latest = await this.getTuple(config);
    if (latest) yield latest;
  }

  async put(config: RunnableConfig, checkpoint: Checkpoint, metadata: CheckpointMetadata): Promise<RunnableConfig> {
    const stem = this.#stem(config);
    const { thread_id, checkpoint_ns = "" } = config.configurable ?? {};
    const saved: SavedCheckpoint = { threadId: String(thread_id), checkpoint, metadata };
    const [, bytes] = await this.serde.dumpsTyped(saved);
    writeSaved(`${stem}.json`, bytes);
    // Checkpoint ids sort by time, and the writes of a later one may be here already.
    for (const file of readdirSync(dirname(stem)).map((name) => join(dirname(stem), name))) {
      if (file.startsWith(stem) && file.endsWith(".writes") && file < `${stem}.${checkpoint.id}`) rmSync(file);
    }
    return { configurable: { thread_id, checkpoint_ns, checkpoint_id: checkpoint.id } };
  }

  async putWrites(config: RunnableConfig, pending: PendingWrite[], taskId: string): Promise<void> {
    const values = await Promise.all(pending.map(([, value]) => this.serde.dumpsTyped(value)));
    // Nothing is awaited from here on, so parallel tasks cannot lose each other's writes.
    const file = `${this.#stem(config)}.${encodeURIComponent(config.configurable?.checkpoint_id)}.writes`;
    const writes = readWrites(file);
    for (const [index, [channel]] of pending.entries()) {
      const [type, bytes] = values[index] as [string, Uint8Array];
      const special = WRITES_IDX_MAP[channel];
      const key = `${taskId},${special ?? index}`;
      if (special || !writes[key]) writes[key] = [taskId, channel, type, Buffer.from(bytes).toString("base64")];
    }
    writeSaved(file, Buffer.from(JSON.stringify(writes)));
  }

  async deleteThread(threadId: string): Promise<void> {
    rmSync(dirname(this.#stem({ configurable: { thread_id: threadId } })), { recursive: true, force: true });
  }

  /** An id that is not safe as a folder's name on every file system is hashed. */
  #stem({ configurable: { thread_id, checkpoint_ns } = {} }: RunnableConfig): string {
    if (thread_id === undefined) throw new RbError("With a checkpointer, pass configurable.thread_id.");
    const id = String(thread_id);
    const name = checkpoint_ns ? hashText(checkpoint_ns) : "thread";
    return join(this.folder, THREAD_ID.test(id) ? id : `_${hashText(id)}`, name);
  }

  async #revive<Value>(file: string, type: string, data: string | Uint8Array): Promise<Value> {
    try {
      return await this.serde.loadsTyped(type, data);
    } catch (error) {
      throw unreadable(file, error);
    }
  }
}
