import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { messageOf } from "@rb/types/internal";
import { ConfigurationError } from "../../errors.js";
import type { Source, SourceDetails } from "../think-options.js";

export interface LoadedSource extends SourceDetails {
  text: string;
}

/** Each source costs a call, and goes into its prompt whole. */
const MAX_SOURCES = 50;
const MAX_SOURCE_BYTES = 500_000;

export async function loadSources(sources: readonly Source[]): Promise<LoadedSource[]> {
  if (sources.length > MAX_SOURCES) {
    throw new ConfigurationError(`There are ${sources.length} sources, and the limit is ${MAX_SOURCES}.`);
  }
  return Promise.all(
    sources.map((source, index) => load(typeof source === "string" ? { text: source } : source, index)),
  );
}

async function load(source: Exclude<Source, string>, index: number): Promise<LoadedSource> {
  const { url, publisher, title = "path" in source ? source.path : url } = source;
  try {
    const bytes =
      "text" in source
        ? Buffer.from(source.text)
        : await buffer(createReadStream(source.path, { end: MAX_SOURCE_BYTES }));
    if (bytes.length > MAX_SOURCE_BYTES)
      throw new Error(`it is over ${MAX_SOURCE_BYTES} bytes; pass the part that matters`);
    return { title, url, publisher, text: new TextDecoder("utf-8", { fatal: true }).decode(bytes) };
  } catch (cause) {
    throw new ConfigurationError(`Cannot use source ${title ?? index + 1}: ${messageOf(cause)}`, { cause });
  }
}
