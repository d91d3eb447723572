import type { wrapLanguageModel } from "ai";

// `ai` does not export the provider's types, and a second copy of their package could differ from its own.

export type Model = ReturnType<typeof wrapLanguageModel>;
/** A model of any specification version that `ai` takes. */
export type AnyModel = Parameters<typeof wrapLanguageModel>[0]["model"];
export type Params = Parameters<Model["doGenerate"]>[0];
export type Message = Params["prompt"][number];
export type ToolResult = Extract<Extract<Message, { role: "tool" }>["content"][number], { type: "tool-result" }>;
export type Generated = Awaited<ReturnType<Model["doGenerate"]>>;
export type StreamPart =
  Awaited<ReturnType<Model["doStream"]>>["stream"] extends ReadableStream<infer Part> ? Part : never;

export interface HasOptions {
  readonly providerOptions?: Params["providerOptions"];
}
