import { createAnthropic } from "@ai-sdk/anthropic";
import { createOpenAI } from "@ai-sdk/openai";
import { type AgentTool, type FakeApi, type FakeProvider, TOOLS } from "@rb/testing";
import { type ToolSet, tool } from "ai";

globalThis.AI_SDK_LOG_WARNINGS = false;

export function modelOf(fake: FakeProvider, api: FakeApi, id: string) {
  const settings = { baseURL: fake.openaiUrl, apiKey: "dummy" };
  return api === "anthropic"
    ? createAnthropic(settings)(id)
    : createOpenAI(settings)[api === "chat" ? api : "responses"](id);
}

export const nativeTools = (tools: readonly AgentTool[] = TOOLS): ToolSet =>
  Object.fromEntries(
    tools.map(({ name, description, input, run }) => [
      name,
      tool({
        description,
        inputSchema: input,
        execute: (args) => run(args),
        toModelOutput: ({ output }) =>
          typeof output === "string"
            ? { type: "text", value: output }
            : {
                type: "content",
                value: [
                  { type: "text", text: output.text },
                  { type: "file", mediaType: "image/png", data: { type: "data", data: output.png } },
                ],
              },
      }),
    ]),
  );
