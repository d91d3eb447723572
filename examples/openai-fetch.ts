// A tool loop on the plain `openai` package, steered through its `fetch` option.
//
//   OPENAI_API_KEY=... npx tsx examples/openai-fetch.ts
import { ReasonBlocks } from "@rb/core";
import { inputSchemaOf, runTool, steerFetch } from "@rb/proxy";
import OpenAI from "openai";

const passing = Array.from({ length: 400 }, (_, index) => `tests/test_cart.py::test_case_${index} PASSED`);
const testLog = [...passing, "FAILED tests/test_cart.py::test_total - assert 4 == 3", "1 failed, 400 passed"].join(
  "\n",
);

const steered = steerFetch(new ReasonBlocks());
const client = new OpenAI({ fetch: steered });
const tools = [
  { name: "run_tests", description: "Runs the test suite." },
  ...steered.tools.map((tool) => ({ name: tool.name, description: tool.description, parameters: inputSchemaOf(tool) })),
].map((definition) => ({ type: "function" as const, function: definition }));

const messages: OpenAI.ChatCompletionMessageParam[] = [{ role: "user", content: "Which test fails?" }];
while (messages.at(-1)?.role !== "assistant") {
  const { choices } = await client.chat.completions.create({ model: "gpt-4.1-mini", messages, tools });
  messages.push(...choices.map(({ message }) => message));
  for (const call of choices[0]?.message.tool_calls?.filter((made) => made.type === "function") ?? []) {
    const own = steered.tools.find(({ name }) => name === call.function.name);
    const content = own ? (await runTool(own, JSON.parse(call.function.arguments))).text : testLog;
    messages.push({ role: "tool", tool_call_id: call.id, content });
  }
}
console.log(messages.at(-1)?.content);
console.table(steered.stepLog, ["originalContextChars", "contextChars"]);
