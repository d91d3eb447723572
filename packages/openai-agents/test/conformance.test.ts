import { Agent, Runner } from "@openai/agents";
import { openaiModel } from "@rb/openai-agents";
import { type AdapterDriver, describeAdapter } from "@rb/testing";
import { expect } from "vitest";
import { nativeTools, providerOf } from "./agents.js";

const driver = (api: "responses" | "chat"): AdapterDriver => ({
  api,
  lacks: api === "chat" ? { images: "a tool message holds only text", threads: "the API has none" } : {},
  start({ fake, rb, run, model, system, tools, stream, thread, saved }) {
    let { history = [], record: resume } = JSON.parse(saved ?? "{}");
    const provider = providerOf(fake, api === "responses");
    const steered = rb && openaiModel(rb, { ...run, resume, model, modelFactory: (id) => provider.getModel(id) });
    const agent = new Agent({
      name: "builder",
      instructions: system,
      model: steered ?? model,
      tools: [...nativeTools(tools), ...(steered?.tools ?? [])],
    });
    const runner = new Runner({ modelProvider: provider });
    return {
      async say(content, signal) {
        const input = [...history, { role: "user", content }];
        const options = { signal, maxTurns: 20, ...(thread && { conversationId: "conv_1" }) };
        const result = stream
          ? await runner.run(agent, input, { ...options, stream })
          : await runner.run(agent, input, options);
        if ("completed" in result) await result.completed;
        // An aborted stream just ends.
        signal?.throwIfAborted();
        history = result.history;
        return result.finalOutput ?? "";
      },
      save: () => JSON.stringify({ history, record: steered?.record }),
      run: () => steered ?? expect.unreachable(),
    };
  },
});

describeAdapter("openaiModel on Responses", driver("responses"));
describeAdapter("openaiModel on Chat Completions", driver("chat"));
