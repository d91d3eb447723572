import { randomUUID } from "node:crypto";
import { type BaseCheckpointSaver, emptyCheckpoint } from "@langchain/langgraph-checkpoint";
import type { MemoryPack, RlmSession } from "@rb/rlm";
import { hashText } from "@rb/text";
import { RbError } from "@rb/types";

/** Always the same, so that each save replaces the one before. */
const CHECKPOINT_ID = "00000000-0000-6000-8000-000000000000";

interface Index extends Omit<MemoryPack, "contexts"> {
  readonly revision: string;
  readonly contexts: readonly { id: string; source: string }[];
}

/**
 * A session in the thread's own checkpointer, under namespaces beside the graph's. As graph state, a 50 MB context
 * would be copied into every checkpoint; here it is written once, and is still deleted with its thread.
 */
export class SavedSession {
  #revision?: string;
  #texts = new Map<string, string>();

  constructor(
    private readonly saver: BaseCheckpointSaver,
    private readonly threadId: string,
    private readonly owner: string,
  ) {}

  /** Brings `session` up to date, if another process has worked on the thread. */
  async loadInto(session: RlmSession): Promise<void> {
    const saved = await this.#get();
    const index: Index | undefined = saved === undefined ? undefined : JSON.parse(saved);
    if (index?.revision === this.#revision) return;
    const contexts = [];
    for (const context of index?.contexts ?? []) {
      const text = await this.#get(context.id);
      if (text === undefined) throw new RbError(`The saved thread has lost its context "${context.id}".`);
      contexts.push({ ...context, text });
    }
    // With no index, the thread has been deleted.
    session.restore({ ...(index ?? emptied(session.snapshot())), contexts });
    this.#revision = index?.revision;
    this.#texts = new Map(contexts.map(({ id, text }) => [id, text]));
  }

  async save({ contexts, ...lists }: MemoryPack): Promise<void> {
    for (const { id, text } of contexts) if (this.#texts.get(id) !== text) await this.#put(text, id);
    const index: Index = {
      ...lists,
      revision: randomUUID(),
      contexts: contexts.map(({ id, source }) => ({ id, source })),
    };
    await this.#put(JSON.stringify(index));
    for (const id of this.#texts.keys()) if (!contexts.some((context) => context.id === id)) await this.#put("", id);
    this.#revision = index.revision;
    this.#texts = new Map(contexts.map(({ id, text }) => [id, text]));
  }

  #config(contextId?: string) {
    const checkpoint_ns = `rb-rlm-${hashText(JSON.stringify([this.owner, contextId]))}`;
    return { configurable: { thread_id: this.threadId, checkpoint_ns } };
  }

  async #get(contextId?: string): Promise<string | undefined> {
    return (await this.saver.get(this.#config(contextId)))?.channel_values.text as string | undefined;
  }

  async #put(text: string, contextId?: string): Promise<void> {
    const versions = { text: randomUUID() };
    const checkpoint = {
      ...emptyCheckpoint(),
      id: CHECKPOINT_ID,
      channel_values: { text },
      channel_versions: versions,
    };
    await this.saver.put(this.#config(contextId), checkpoint, { source: "update", step: -1, parents: {} }, versions);
  }
}

export const emptied = ({ format, version }: MemoryPack): MemoryPack => ({
  format,
  version,
  contexts: [],
  evidence: [],
  history: [],
  tasks: [],
  notes: [],
});
