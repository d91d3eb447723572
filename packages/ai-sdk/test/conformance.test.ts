import { aiSdkMiddleware } from "@rb/ai-sdk";
import { type AdapterDriver, describeAdapter, type FakeApi } from "@rb/testing";
import { generateText, type PrepareStepFunction, stepCountIs, streamText, type ToolSet, wrapLanguageModel } from "ai";
import { expect } from "vitest";
import { modelOf, nativeTools } from "./agents.js";

/** The SDK leaves threads to its user: each step names the last response, and sends only the results that follow it. */
const inThread: PrepareStepFunction<ToolSet> = ({ steps, messages }) => {
  const id = steps.at(-1)?.response.id;
  if (!id) return { providerOptions: { openai: {}, anthropic: { thread: { type: "create" } } } };
  return {
    messages: messages.slice(-1),
    providerOptions: {
      openai: { previousResponseId: id },
      anthropic: { thread: { type: "continue", previousMessageId: id } },
    },
  };
};

const driver = (api: FakeApi): AdapterDriver => ({
  api,
  lacks: api === "chat" ? { images: "a tool message holds only text", threads: "the API has none" } : {},
  start({ fake, rb, run, model: id, system, tools, stream, thread, saved }) {
    const { messages = [], record: resume } = JSON.parse(saved ?? "{}");
    const modelFactory = (name: string) => modelOf(fake, api, name);
    const steering = rb && aiSdkMiddleware(rb, { ...run, resume, modelFactory });
    const settings = {
      model: wrapLanguageModel({ model: modelFactory(id), middleware: steering ?? [] }),
      instructions: system,
      tools: { ...nativeTools(tools), ...steering?.tools },
      stopWhen: stepCountIs(20),
      maxOutputTokens: 1000,
      prepareStep: thread ? inThread : undefined,
    };
    return {
      async say(content, abortSignal) {
        messages.push({ role: "user", content });
        const errors: unknown[] = [];
        const request = { ...settings, messages: [...messages], abortSignal };
        const result = stream
          ? streamText({ ...request, onError: ({ error }) => void errors.push(error) })
          : await generateText(request);
        const text = await result.text;
        abortSignal?.throwIfAborted();
        if (errors.length > 0) throw errors[0];
        messages.push(...(await result.responseMessages));
        return text;
      },
      save: () => JSON.stringify({ messages, record: steering?.record }),
      run: () => steering ?? expect.unreachable(),
    };
  },
});

describeAdapter("aiSdkMiddleware on Anthropic", driver("anthropic"));
describeAdapter("aiSdkMiddleware on OpenAI Responses", driver("responses"));
describeAdapter("aiSdkMiddleware on OpenAI Chat Completions", driver("chat"));
