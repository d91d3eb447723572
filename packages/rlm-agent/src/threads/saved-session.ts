import { randomUUID } from "node:crypto";
import { type BaseCheckpointSaver, emptyCheckpoint } from "@langchain/langgraph-checkpoint";
import type { MemoryPack, RlmSession } from "@rb/rlm";
import { hashText } from "@rb/text/internal";
import { z } from "zod";
import { checkVersion, unreadable } from "./thread-files.js";

/** Always the same, so that each save replaces the one before. */
const CHECKPOINT_ID = "00000000-0000-6000-8000-000000000000";
/** Serialising a large text whole takes several times its size in memory, and some databases limit a row. */
const PIECE_CHARS = 2_000_000;

const piecesOf = (text: string): string[] =>
  Array.from({ length: Math.ceil(text.length / PIECE_CHARS) }, (_, at) =>
    text.slice(at * PIECE_CHARS, (at + 1) * PIECE_CHARS),
  );

/** Without one, the index is meant. */
type Piece = [contextId: string, position: number];

/** The rest of it is a memory pack's, which `restore` checks. */
const indexSchema = z.object({
  revision: z.string(),
  contexts: z.array(z.object({ id: z.string(), source: z.string(), chars: z.int().min(0) })),
});
type Index = Omit<MemoryPack, "contexts"> & z.output<typeof indexSchema>;

function parseIndex(text: string): Index {
  const index = JSON.parse(text);
  checkVersion(index?.version);
  const issue = indexSchema.safeParse(index).error?.issues[0];
  if (issue) throw new Error(`it is damaged at ${issue.path.join(".")}: ${issue.message}`);
  return index;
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
    const index = saved === undefined ? undefined : this.#named(() => parseIndex(saved));
    if (index?.revision === this.#revision) return;
    const contexts: MemoryPack["contexts"] = [];
    for (const { id, source, chars } of index?.contexts ?? []) {
      const pieces: string[] = [];
      while (pieces.length * PIECE_CHARS < chars) {
        const piece = await this.#get([id, pieces.length]);
        if (piece?.length !== Math.min(PIECE_CHARS, chars - pieces.length * PIECE_CHARS)) {
          throw this.#damaged(`part of "${id}" is lost or changed`);
        }
        pieces.push(piece);
      }
      contexts.push({ id, source, text: pieces.join("") });
    }
    // With no index, the thread has been deleted.
    this.#named(() => session.restore({ ...(index ?? emptied(session.snapshot())), contexts }));
    this.#revision = index?.revision;
    this.#texts = new Map(contexts.map(({ id, text }) => [id, text]));
  }

  async save({ contexts, ...lists }: MemoryPack): Promise<void> {
    const texts = new Map(contexts.map(({ id, text }) => [id, text]));
    for (const [id, text] of texts) await this.#putChanges(id, text);
    const sizes = contexts.map(({ id, source, text }) => ({ id, source, chars: text.length }));
    const index: Index = { ...lists, revision: randomUUID(), contexts: sizes };
    await this.#put(JSON.stringify(index));
    for (const id of this.#texts.keys()) if (!texts.has(id)) await this.#putChanges(id, "");
    this.#revision = index.revision;
    this.#texts = texts;
  }

  /** A checkpointer cannot delete less than a thread, so a piece that is no longer needed is emptied. */
  async #putChanges(contextId: string, text: string): Promise<void> {
    const saved = this.#texts.get(contextId) ?? "";
    if (saved === text) return;
    const [before, after] = [piecesOf(saved), piecesOf(text)];
    for (let at = 0; at < Math.max(before.length, after.length); at++) {
      if (before[at] !== after[at]) await this.#put(after[at] ?? "", [contextId, at]);
    }
  }

  #damaged(cause: unknown): Error {
    return unreadable(`the contexts of ${this.threadId}`, cause);
  }

  #named<Result>(read: () => Result): Result {
    try {
      return read();
    } catch (error) {
      throw this.#damaged(error);
    }
  }

  #config(piece?: Piece) {
    const checkpoint_ns = `rb-rlm-${hashText(JSON.stringify([this.owner, piece]))}`;
    return { configurable: { thread_id: this.threadId, checkpoint_ns } };
  }

  async #get(piece?: Piece): Promise<string | undefined> {
    const checkpoint = await this.saver.get(this.#config(piece));
    const text = checkpoint?.channel_values.text;
    if (checkpoint && typeof text !== "string") throw this.#damaged("a record has no text");
    return text as string | undefined;
  }

  async #put(text: string, piece?: Piece): Promise<void> {
    const versions = { text: randomUUID() };
    const checkpoint = {
      ...emptyCheckpoint(),
      id: CHECKPOINT_ID,
      channel_values: { text },
      channel_versions: versions,
    };
    await this.saver.put(this.#config(piece), checkpoint, { source: "update", step: -1, parents: {} }, versions);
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
