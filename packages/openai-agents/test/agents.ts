import { OpenAIProvider, setTracingDisabled, tool } from "@openai/agents";
import { type AgentTool, type FakeProvider, TOOLS } from "@rb/testing";

setTracingDisabled(true);

export const providerOf = (fake: FakeProvider, useResponses = true) =>
  new OpenAIProvider({ baseURL: fake.openaiUrl, apiKey: "dummy", useResponses });

export const nativeTools = (tools: readonly AgentTool[] = TOOLS) =>
  tools.map(({ name, description, input, run }) =>
    tool({
      name,
      description,
      parameters: input,
      errorFunction: (_context, error) => String(error),
      async execute(args) {
        const output = await run(args);
        if (typeof output === "string") return output;
        return [
          { type: "text", text: output.text },
          { type: "image", image: `data:image/png;base64,${output.png}` },
        ];
      },
    }),
  );
