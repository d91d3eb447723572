// A tool loop on the plain `openai` package, steered through its `fetch` option.
//
//   OPENAI_API_KEY=... npx tsx examples/openai-fetch.ts
import { ReasonBlocks } from "@rb/core";
import { inputSchemaOf, runTool, steerFetch } from "@rb/proxy";
import OpenAI from "openai";

const lint = () =>
  `${"checked file ... clean\n".repeat(400)}error: src/cart.ts:12 'total' is never read\nexit status 1`;

const steered = steerFetch(new ReasonBlocks());
const client = new OpenAI({ fetch: steered });
const tools = [
  { name: "run_linter", description: "Lints the project and returns the report." },
  ...steered.tools.map((tool) => ({ name: tool.name, description: tool.description, parameters: inputSchemaOf(tool) })),
].map((definition) => ({ type: "function" as const, function: definition }));

const messages: OpenAI.ChatCompletionMessageParam[] = [{ role: "user", content: "What does the linter object to?" }];
while (messages.at(-1)?.role !== "assistant") {
  const { choices } = await client.chat.completions.create({ model: "gpt-4.1-mini", messages, tools });
  messages.push(...choices.map(({ message }) => message));
  for (const call of choices[0]?.message.tool_calls?.filter((made) => made.type === "function") ?? []) {
    const own = steered.tools.find(({ name }) => name === call.function.name);
    const content = own ? (await runTool(own, JSON.parse(call.function.arguments))).text : lint();
    messages.push({ role: "tool", tool_call_id: call.id, content });
  }
}
console.log(messages.at(-1)?.content);
console.table(steered.stepLog, ["originalContextChars", "contextChars"]);
