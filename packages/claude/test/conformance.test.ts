import Anthropic from "@anthropic-ai/sdk";
import { betaZodTool } from "@anthropic-ai/sdk/helpers/beta/zod";
import { anthropicMiddleware, runMessagesAgentLoop, toClaudeTools } from "@rb/claude";
import { type AgentTool, describeAdapter } from "@rb/testing";

async function runNative(tool: AgentTool, input: unknown) {
  const output = await tool.run(tool.input.parse(input));
  if (typeof output === "string") return output;
  return [
    { type: "text", text: output.text } as const,
    { type: "image", source: { type: "base64", media_type: "image/png", data: output.png } } as const,
  ];
}

function required<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new Error("The test asked for something that this agent lacks.");
  return value;
}

describeAdapter("anthropicMiddleware under the SDK's toolRunner", {
  api: "anthropic",
  userListsReadOutput: true,
  start({ fake, rb, run, model, system, tools: own, stream, thread, saved }) {
    let { messages = [], record: resume } = JSON.parse(saved ?? "{}");
    const steering = rb && anthropicMiddleware(rb, { ...run, resume });
    const client = new Anthropic({ baseURL: fake.url, apiKey: "dummy", middleware: steering ? [steering] : [] });
    const tools = [
      ...own.map((tool) => betaZodTool({ ...tool, inputSchema: tool.input, run: (input) => runNative(tool, input) })),
      ...toClaudeTools(steering?.tools ?? []).runnable,
    ];
    return {
      async say(content, signal) {
        const params = {
          model,
          system,
          tools,
          stream,
          max_tokens: 1000,
          messages: [...messages, { role: "user", content }],
        };
        const runner = client.beta.messages.toolRunner({ ...params, ...(!thread && { thread: false }) }, { signal });
        const reply = await runner.runUntilDone();
        ({ messages } = runner.params);
        return reply.content.map((block) => (block.type === "text" ? block.text : "")).join("");
      },
      save: () => JSON.stringify({ messages, record: steering?.record }),
      run: () => required(steering),
    };
  },
});

describeAdapter("runMessagesAgentLoop", {
  api: "anthropic",
  lacks: { threads: "the loop keeps the history itself", records: "the user holds the session" },
  start({ fake, rb, run, model, system, tools, stream, saved }) {
    let { messages = [], record: resume } = JSON.parse(saved ?? "{}");
    const session = rb?.session({ framework: "anthropic", ...run, resume });
    const client = new Anthropic({ baseURL: fake.url, apiKey: "dummy" });
    return {
      async say(content, signal) {
        const result = await runMessagesAgentLoop(client, {
          ...{ model, system, session, signal },
          messages: [...messages, { role: "user", content }],
          toolSpecs: tools.map(({ name, description }) => ({ name, description, input_schema: { type: "object" } })),
          dispatch: (name, input) => runNative(required(tools.find((tool) => tool.name === name)), input),
          onText: stream ? () => {} : undefined,
        });
        ({ messages } = result);
        return result.finalText;
      },
      save: () => JSON.stringify({ messages, record: session?.record }),
      run: () => required(session),
    };
  },
});
