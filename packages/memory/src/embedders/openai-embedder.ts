import { maskSecrets, preview } from "@rb/text";
import { OptionError, RbError } from "@rb/types";
import { messageOf, parseOptions } from "@rb/types/internal";
import { z } from "zod";
import { baselineOption, type Embedder } from "./embedder.js";

const OPENAI_URL = "https://api.openai.com/v1";

export interface OpenAiEmbedderOptions {
  /** Default: `text-embedding-3-small`. */
  readonly model?: string;
  /** Up to, but without, `/embeddings`. Default: OpenAI's. */
  readonly baseUrl?: string;
  /** Default: `OPENAI_API_KEY`, which is sent only when there is no `baseUrl`. */
  readonly apiKey?: string;
  /** Asks for shorter vectors, from a model that can give them. */
  readonly dimensions?: number;
  /** See `Embedder.baseline`. */
  readonly baseline?: number;
}

const optionsSchema = z.strictObject({
  model: z.string().min(1).default("text-embedding-3-small"),
  baseUrl: z
    .url({ protocol: /^https?$/ })
    // `fetch` refuses these, with an error that repeats the password.
    .refine((url) => !/^\w+:\/\/[^/]*@/.test(url), "expected no user or password in it; use apiKey")
    .optional(),
  apiKey: z.string().trim().min(1).optional(),
  dimensions: z.int().min(1).optional(),
  baseline: baselineOption,
});

const answerSchema = z.object({
  data: z.array(z.object({ index: z.int().default(0), embedding: z.array(z.number()) })),
});

/** Embeds through any endpoint that speaks OpenAI's embeddings API. */
export function openAiEmbedder(options: OpenAiEmbedderOptions = {}): Embedder {
  const { model, baseUrl, dimensions, baseline, ...given } = parseOptions(optionsSchema, options);
  const apiKey = given.apiKey ?? (baseUrl ? undefined : process.env.OPENAI_API_KEY);
  if (!baseUrl && !apiKey) throw new OptionError("apiKey", "give one, set OPENAI_API_KEY, or name a baseUrl");
  const url = new URL(baseUrl ?? OPENAI_URL);
  url.pathname = `${url.pathname.replace(/\/$/, "")}/embeddings`;
  const failure = (problem: string, cause?: unknown) =>
    new RbError(`The embeddings endpoint at ${url.host} ${problem}`, { cause });

  return {
    name: `openai:${model}`,
    baseline,
    async embed(texts, { signal } = {}) {
      const response = await fetch(url, {
        method: "POST",
        headers: { "content-type": "application/json", ...(apiKey && { authorization: `Bearer ${apiKey}` }) },
        body: JSON.stringify({ model, input: texts, dimensions, encoding_format: "float" }),
        signal,
      }).catch((error: Error) =>
        Promise.reject(failure(`cannot be reached: ${messageOf(error.cause ?? error)}`, error)),
      );
      if (!response.ok)
        throw failure(`answered ${response.status}: ${preview(maskSecrets(await response.text()), 200)}`);
      const answer = answerSchema.safeParse(await response.json().catch(() => undefined));
      if (!answer.success) throw failure("did not answer with embeddings.", answer.error);
      return answer.data.data.toSorted((a, b) => a.index - b.index).map(({ embedding }) => embedding);
    },
  };
}
