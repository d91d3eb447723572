// A "glass box" agent: it hands a hard question to `reasonkit_think`, and prints each step behind its answer.
//
//   npx tsx examples/glass-box-agent.ts                                 no key: a script plays the model
//   npx tsx examples/glass-box-agent.ts --model CLAUDE_MODEL_ID "Why?"  with ANTHROPIC_API_KEY
import { parseArgs } from "node:util";
import { ChatAnthropic } from "@langchain/anthropic";
import { toLangchainTools } from "@rb/langchain";
import { makeThinkTool } from "@rb/reasonkit";
import { createAgent, ToolMessage } from "langchain";
import { SCRIPTED_QUESTION, ScriptedModel } from "./glass-box-script.js";

const { values, positionals } = parseArgs({ options: { model: { type: "string" } }, allowPositionals: true });
if (!values.model && positionals.length > 0) {
  console.error("The script knows only its own question. For yours, set ANTHROPIC_API_KEY and pass --model ID.");
  process.exit(2);
}
if (!values.model) console.log("No --model: the model's replies are scripted. The agent and the tool are real.\n");
const model = values.model ? new ChatAnthropic({ model: values.model }) : new ScriptedModel({});

const thinkTool = makeThinkTool(async (prompt) => (await model.invoke(prompt)).text, {
  onStage: (event) => event.type === "start" && console.log(`thinking: ${event.stage}`),
});
const agent = createAgent({
  model,
  tools: toLangchainTools([thinkTool]),
  systemPrompt: "Before you advise on a decision, call reasonkit_think. Pass on its doubts as well as its answer.",
});

const question = positionals.join(" ") || SCRIPTED_QUESTION;
console.log(`question: ${question}`);
const { messages } = await agent.invoke({ messages: [{ role: "user", content: question }] });
for (const message of messages) if (ToolMessage.isInstance(message)) console.log(`\nthe agent saw: ${message.text}`);
console.log(`\nanswer: ${messages.at(-1)?.text}`);
