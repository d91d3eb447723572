import { statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { RbError } from "@rb/types";
import { messageOf, objectOption, parseOptions } from "@rb/types/internal";
import { z } from "zod";
import { baselineOption, type Embedder } from "./embedder.js";

const PEER = "@huggingface/transformers";

type Extractor = (text: string, options: { pooling: "mean"; normalize: true }) => Promise<{ data: ArrayLike<number> }>;

/** The part of `@huggingface/transformers` that rb uses. */
export interface Transformers {
  pipeline(task: "feature-extraction", model: string, options: { dtype: "fp32" }): Promise<unknown>;
}

export interface LocalEmbedderOptions {
  /** A model on the Hugging Face hub, downloaded on first use, or a folder. Default: `Xenova/all-MiniLM-L6-v2`. */
  readonly model?: string;
  /** See `Embedder.baseline`. */
  readonly baseline?: number;
  /** The library itself, where rb cannot import it, as in a bundle. */
  readonly transformers?: Transformers;
}

const optionsSchema = z.strictObject({
  model: z.string().min(1).default("Xenova/all-MiniLM-L6-v2"),
  baseline: baselineOption,
  transformers: objectOption<Transformers>("pipeline").optional(),
});

/** Embeds in this process. The model loads on the first call, and a load that fails is tried again on the next. */
export function localEmbedder(options: LocalEmbedderOptions = {}): Embedder {
  const { model, baseline, transformers } = parseOptions(optionsSchema, options);
  const source = statSync(model, { throwIfNoEntry: false })?.isDirectory() ? resolve(model) : model;
  let loading: Promise<Extractor> | undefined;
  return {
    // The same model keeps its vectors when it moves from the hub to a folder.
    name: `local:${basename(source)}`,
    baseline,
    async embed(texts, { signal } = {}) {
      loading ??= load(source, transformers).catch((error: unknown) => {
        loading = undefined;
        throw error;
      });
      const extract = await loading;
      const vectors: number[][] = [];
      // One at a time: a batch is padded to its longest text, and holds the thread for longer.
      for (const text of texts) {
        signal?.throwIfAborted();
        vectors.push(Array.from((await extract(text, { pooling: "mean", normalize: true })).data));
      }
      return vectors;
    },
  };
}

async function load(model: string, given: Transformers | undefined): Promise<Extractor> {
  const library: Transformers =
    given ??
    (await import(PEER).catch((cause: unknown) => {
      throw new RbError(`localEmbedder needs ${PEER}. Run: npm install ${PEER} (${messageOf(cause)})`, { cause });
    }));
  try {
    return (await library.pipeline("feature-extraction", model, { dtype: "fp32" })) as Extractor;
  } catch (cause) {
    throw new RbError(`Cannot load the embedding model ${model}: ${messageOf(cause)}`, { cause });
  }
}
