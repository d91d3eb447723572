import { ChatAnthropic } from "@langchain/anthropic";
import { ChatOpenAI } from "@langchain/openai";
import { type AgentTool, type FakeApi, type FakeProvider, SYSTEM, TASK, TOOLS } from "@rb/testing";
import { type AnyAgentMiddleware, createAgent, tool } from "langchain";

export const claude = (fake: FakeProvider, model = "claude-sonnet-5-5", maxRetries = 0) =>
  new ChatAnthropic({ model, apiKey: "dummy", anthropicApiUrl: fake.url, maxRetries });

export const gpt = (fake: FakeProvider, model = "gpt-4.1-mini", api: FakeApi = "chat", maxRetries = 0) =>
  new ChatOpenAI({
    model,
    apiKey: "dummy",
    configuration: { baseURL: fake.openaiUrl },
    useResponsesApi: api === "responses",
    maxRetries,
  });

export const nativeTools = (tools: readonly AgentTool[] = TOOLS) =>
  tools.map(({ name, description, input, run }) =>
    tool(
      async (args) => {
        const output = await run(args);
        if (typeof output === "string") return output;
        return [
          { type: "text", text: output.text },
          { type: "image", mimeType: "image/png", data: output.png },
        ];
      },
      { name, description, schema: input },
    ),
  );

export const agentWith = (fake: FakeProvider, ...middleware: AnyAgentMiddleware[]) =>
  createAgent({ model: claude(fake), systemPrompt: SYSTEM, tools: nativeTools(), middleware });

export const task = (content = TASK) => ({ messages: [{ role: "user", content }] });
