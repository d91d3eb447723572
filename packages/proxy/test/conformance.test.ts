import { describeAdapter } from "@rb/testing";
import { anthropicAgent, chatAgent, geminiAgent, responsesAgent } from "./sdk-agents.js";

describeAdapter("steerFetch under Anthropic's SDK", {
  api: "anthropic",
  userListsReadOutput: true,
  start: anthropicAgent,
});

describeAdapter("steerFetch under openai's Chat Completions", {
  api: "chat",
  lacks: { images: "a tool result takes only text", threads: "the API has none" },
  userListsReadOutput: true,
  start: chatAgent,
});

describeAdapter("steerFetch under openai's Responses", {
  api: "responses",
  userListsReadOutput: true,
  start: responsesAgent,
});

describeAdapter("steerFetch under Google's SDK", {
  api: "gemini",
  lacks: { threads: "the API has none" },
  userListsReadOutput: true,
  start: geminiAgent,
});
