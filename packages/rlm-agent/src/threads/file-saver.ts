import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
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
import { RbError } from "@rb/types";
import { messageOf } from "@rb/types/internal";

const VERSION = 1;
const THREAD_ID = /^[a-z0-9][a-z0-9_-]{0,99}$/;

interface SavedCheckpoint {
  readonly checkpoint: Checkpoint;
  readonly metadata: CheckpointMetadata;
}
/** By task and position. Each value is serialised alone, so that the file can grow without being revived. */
type SavedWrites = Record<string, [taskId: string, channel: string, type: string, base64: string]>;

/**
 * A checkpointer on plain files, with a folder for each thread. It keeps only a thread's latest state, which is enough
 * to resume, also from a pending approval, but not to go back in time.
 */
export class FileSaver extends BaseCheckpointSaver {
  constructor(private readonly folder: string) {
    super();
  }

  /** The saved threads, the latest first. */
  threads(): { id: string; updatedAt: Date }[] {
    return (existsSync(this.folder) ? readdirSync(this.folder) : [])
      .filter((id) => THREAD_ID.test(id))
      .flatMap((id) => {
        const file = statSync(`${this.#stem({ configurable: { thread_id: id } })}.json`, { throwIfNoEntry: false });
        return file ? [{ id, updatedAt: file.mtime }] : [];
      })
      .sort((a, b) => b.updatedAt.getTime() - a.updatedAt.getTime());
  }

  async getTuple(config: RunnableConfig): Promise<CheckpointTuple | undefined> {
    const { thread_id, checkpoint_ns = "", checkpoint_id } = config.configurable ?? {};
    const stem = this.#stem(config);
    const saved = await this.#readCheckpoint(`${stem}.json`);
    if (!saved) return undefined;
    const { checkpoint, metadata } = saved;
    if (checkpoint_id && checkpoint_id !== checkpoint.id) return undefined;
    const pendingWrites: CheckpointPendingWrite[] = [];
    for (const [task, channel, type, data] of Object.values(this.#readWrites(`${stem}.${checkpoint.id}.writes`))) {
      pendingWrites.push([task, channel, await this.serde.loadsTyped(type, Buffer.from(data, "base64"))]);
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
    const [, bytes] = await this.serde.dumpsTyped({ version: VERSION, checkpoint, metadata });
    writeWhole(`${stem}.json`, bytes);
    // Checkpoint ids sort by time, and the writes of a later one may be here already.
    for (const file of readdirSync(dirname(stem)).map((name) => join(dirname(stem), name))) {
      if (file.startsWith(stem) && file.endsWith(".writes") && file < `${stem}.${checkpoint.id}`) rmSync(file);
    }
    const { thread_id, checkpoint_ns = "" } = config.configurable ?? {};
    return { configurable: { thread_id, checkpoint_ns, checkpoint_id: checkpoint.id } };
  }

  async putWrites(config: RunnableConfig, pending: PendingWrite[], taskId: string): Promise<void> {
    const values = await Promise.all(pending.map(([, value]) => this.serde.dumpsTyped(value)));
    // Nothing is awaited from here on, so parallel tasks cannot lose each other's writes.
    const file = `${this.#stem(config)}.${encodeURIComponent(config.configurable?.checkpoint_id)}.writes`;
    const writes = this.#readWrites(file);
    for (const [index, [channel]] of pending.entries()) {
      const [type, bytes] = values[index] as [string, Uint8Array];
      const special = WRITES_IDX_MAP[channel];
      const key = `${taskId},${special ?? index}`;
      if (special || !writes[key]) writes[key] = [taskId, channel, type, Buffer.from(bytes).toString("base64")];
    }
    writeWhole(file, JSON.stringify({ version: VERSION, writes }));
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

  #readWrites(file: string): SavedWrites {
    if (!existsSync(file)) return {};
    try {
      return checkVersion<{ writes: SavedWrites }>(JSON.parse(readFileSync(file, "utf8"))).writes;
    } catch (error) {
      throw unreadable(file, error);
    }
  }

  async #readCheckpoint(file: string): Promise<SavedCheckpoint | undefined> {
    if (!existsSync(file)) return undefined;
    try {
      return checkVersion(await this.serde.loadsTyped("json", readFileSync(file, "utf8")));
    } catch (error) {
      throw unreadable(file, error);
    }
  }
}

const unreadable = (file: string, error: unknown): RbError =>
  new RbError(`The saved thread cannot be read from ${file}: ${messageOf(error)}`);

function checkVersion<Saved>(saved: unknown): Saved {
  const version = (saved as { version?: unknown } | null)?.version;
  if (version !== VERSION) throw new Error(`its version is ${version}, and this rb reads version ${VERSION}`);
  return saved as Saved;
}

/** By a rename, so that a crash leaves the old file or the new one. */
function writeWhole(file: string, data: string | Uint8Array): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const draft = `${file}.${process.pid}.tmp`;
  writeFileSync(draft, data, { mode: 0o600 });
  renameSync(draft, file);
}
