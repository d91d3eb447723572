import Anthropic from "@anthropic-ai/sdk";
import { type Content, GoogleGenAI, type Part } from "@google/genai";
import { inputSchemaOf, runTool, type SteeredFetch, steerFetch } from "@rb/proxy";
import type { AgentSetup, DrivenAgent } from "@rb/testing";
import type { Tool } from "@rb/types";
import OpenAI from "openai";
import { z } from "zod";

// Plain tool loops, as a user would write them on each vendor's own SDK.

interface Output {
  readonly text: string;
  readonly png?: string;
}

interface Loop<Message> {
  readonly specs: readonly { name: string; description: string; parameters: { type: "object" } }[];
  /** The caller's history, which the loop adds to. */
  readonly history: Message[];
  readonly fetch: typeof fetch;
  run(name: string, input: unknown): Promise<Output>;
}

type Say = (text: string, signal?: AbortSignal) => Promise<string>;

/** In place of the agent's own `steerFetch`. */
type Through = typeof fetch & { tools(): readonly Tool[] };

const agentOf =
  <Message>(connect: (setup: AgentSetup, loop: Loop<Message>) => Say) =>
  (setup: AgentSetup, through?: Through): DrivenAgent => {
    const { history = [], record: resume } = JSON.parse(setup.saved ?? "{}");
    const steered = setup.rb && steerFetch(setup.rb, { ...setup.run, resume });
    const own = () => through?.tools() ?? steered?.tools ?? [];
    const specs = [
      ...setup.tools.map(({ name, description, input }) => {
        return { name, description, parameters: { ...z.toJSONSchema(input), type: "object" as const } };
      }),
      ...own().map((tool) => ({ name: tool.name, description: tool.description, parameters: inputSchemaOf(tool) })),
    ];
    async function run(name: string, input: unknown): Promise<Output> {
      const [rbs, agents] = [own().find((tool) => tool.name === name), setup.tools.find((tool) => tool.name === name)];
      if (rbs) return runTool(rbs, input);
      const output = await agents?.run(agents.input.parse(input)).catch((error: Error) => `Error: ${error.message}`);
      return typeof output === "object" ? output : { text: output ?? "No such tool." };
    }
    return {
      say: connect(setup, { specs, history, fetch: through ?? steered ?? fetch, run }),
      save: () => JSON.stringify({ history, record: steered?.record }),
      run: () => steered as SteeredFetch,
    };
  };

export const anthropicAgent = agentOf<Anthropic.Beta.BetaMessageParam>((setup, { specs, history, fetch, run }) => {
  const { fake, model, system, stream, thread } = setup;
  const { messages: api } = new Anthropic({ baseURL: fake.url, apiKey: "dummy", fetch }).beta;
  const tools = specs.map(({ parameters, ...tool }) => ({ ...tool, input_schema: parameters }));
  let previous: string | undefined;
  return async (text, signal) => {
    history.push({ role: "user", content: text });
    for (;;) {
      const body = previous
        ? { messages: history.slice(-1), thread: { type: "continue" as const, previous_message_id: previous } }
        : { messages: history, system, tools, ...(thread && { thread: { type: "create" as const } }) };
      const params = { model, max_tokens: 1000, ...body };
      const { content, id } = await (stream
        ? api.stream(params, { signal }).finalMessage()
        : api.create(params, { signal }));
      if (thread) previous = id;
      history.push({ role: "assistant", content });
      const results: Anthropic.Beta.BetaToolResultBlockParam[] = [];
      for (const use of content.filter((block) => block.type === "tool_use")) {
        const { text, png: data } = await run(use.name, use.input);
        const image = data && ({ type: "image", source: { type: "base64", media_type: "image/png", data } } as const);
        results.push({
          type: "tool_result",
          tool_use_id: use.id,
          content: image ? [{ type: "text", text }, image] : text,
        });
      }
      if (results.length === 0) return content.map((block) => (block.type === "text" ? block.text : "")).join("");
      history.push({ role: "user", content: results });
    }
  };
});

export const chatAgent = agentOf<OpenAI.ChatCompletionMessageParam>((setup, { specs, history, fetch, run }) => {
  const { fake, model, system, stream } = setup;
  const { completions: api } = new OpenAI({ baseURL: `${fake.url}/v1`, apiKey: "dummy", fetch }).chat;
  const tools = specs.map((spec) => ({ type: "function" as const, function: spec }));
  return async (text, signal) => {
    history.push({ role: "user", content: text });
    for (;;) {
      const params = { model, tools, messages: [{ role: "system" as const, content: system }, ...history] };
      const { choices } = await (stream
        ? api.stream({ ...params, stream_options: { include_usage: true } }, { signal }).finalChatCompletion()
        : api.create(params, { signal }));
      const { content, tool_calls } = choices[0]?.message ?? {};
      history.push({ role: "assistant", content, ...(tool_calls?.length && { tool_calls }) });
      if (!tool_calls?.length) return content ?? "";
      for (const call of tool_calls.filter((made) => made.type === "function")) {
        const output = await run(call.function.name, JSON.parse(call.function.arguments));
        history.push({ role: "tool", tool_call_id: call.id, content: output.text });
      }
    }
  };
});

export const responsesAgent = agentOf<OpenAI.Responses.ResponseInputItem>((setup, { specs, history, fetch, run }) => {
  const { fake, model, system: instructions, stream, thread } = setup;
  const { responses: api } = new OpenAI({ baseURL: `${fake.url}/v1`, apiKey: "dummy", fetch });
  const tools = specs.map((spec) => ({ type: "function" as const, ...spec, strict: false }));
  let held: { id?: string; items: number } = { items: 0 };
  return async (text, signal) => {
    history.push({ role: "user", content: text });
    for (;;) {
      const params = { model, instructions, tools, input: history.slice(held.items), previous_response_id: held.id };
      const { id, output } = await (stream
        ? api.stream(params, { signal }).finalResponse()
        : api.create(params, { signal }));
      history.push(...(output as OpenAI.Responses.ResponseInputItem[]));
      if (thread) held = { id, items: history.length };
      const calls = output.flatMap((item) => (item.type === "function_call" ? item : []));
      for (const { call_id, name, arguments: input } of calls) {
        const { text, png } = await run(name, JSON.parse(input));
        const image = { type: "input_image", image_url: `data:image/png;base64,${png}` } as const;
        history.push({
          type: "function_call_output",
          call_id,
          output: png ? [{ type: "input_text", text }, image] : text,
        });
      }
      const parts = output.flatMap((item) => (item.type === "message" ? item.content : []));
      if (calls.length === 0) return parts.map((part) => (part.type === "output_text" ? part.text : "")).join("");
    }
  };
});

export const geminiAgent = agentOf<Content>(({ fake, model, system, stream }, { specs, history, fetch, run }) => {
  const httpOptions = { baseUrl: fake.url, fetch, retryOptions: { attempts: 2, initialDelay: 0.01 } };
  const { models } = new GoogleGenAI({ apiKey: "dummy", vertexai: false, httpOptions });
  const functionDeclarations = specs.map(({ parameters, ...tool }) => ({ ...tool, parametersJsonSchema: parameters }));
  return async (text, abortSignal) => {
    history.push({ role: "user", parts: [{ text }] });
    for (;;) {
      const config = { systemInstruction: system, tools: [{ functionDeclarations }], abortSignal };
      const params = { model, contents: history, config };
      const said: Part[] = [];
      // As in the SDK's own chats, each chunk of a stream is a turn.
      for await (const { candidates } of stream
        ? await models.generateContentStream(params)
        : [await models.generateContent(params)]) {
        const { content = {} } = candidates?.[0] ?? {};
        history.push(content);
        said.push(...(content.parts ?? []));
      }
      const parts: Part[] = [];
      for (const { name = "", args } of said.flatMap(({ functionCall }) => functionCall ?? [])) {
        const { text: output, png: data } = await run(name, args);
        const images = data ? [{ inlineData: { mimeType: "image/png", data } }] : undefined;
        parts.push({ functionResponse: { name, response: { output }, parts: images } });
      }
      if (parts.length === 0) return said.map((part) => (part.thought ? "" : (part.text ?? ""))).join("");
      history.push({ role: "user", parts });
    }
  };
});
