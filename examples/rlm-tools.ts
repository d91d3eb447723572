// The same RLM tools in an OpenAI Agents SDK agent and an AI SDK agent. Each counts over a log that it never reads.
//
//   OPENAI_API_KEY=... npx tsx examples/rlm-tools.ts
import { openai } from "@ai-sdk/openai";
import { Agent, Runner } from "@openai/agents";
import { toAiSdkTools } from "@rb/ai-sdk";
import { toOpenAITools } from "@rb/openai-agents";
import { createRlmTools } from "@rb/rlm";
import { ToolLoopAgent } from "ai";

const log = `${"INFO served\n".repeat(99)}ERROR disk full\n`.repeat(300);

/** These frameworks name no thread, so each conversation gets tools of its own. */
function startConversation() {
  const rlm = createRlmTools();
  return { rlm, prompt: `How many errors does the log have?\n\n${rlm.session().load("default", log)}` };
}

{
  const { rlm, prompt } = startConversation();
  const tools = toOpenAITools(rlm.tools);
  const agent = new Agent({ name: "analyst", model: "gpt-4.1-mini", instructions: rlm.systemPrompt, tools });
  const { finalOutput } = await new Runner({ tracingDisabled: true }).run(agent, prompt);
  console.log(`OpenAI Agents: ${finalOutput}`);
  rlm.close();
}

{
  const { rlm, prompt } = startConversation();
  const tools = toAiSdkTools(rlm.tools);
  const agent = new ToolLoopAgent({ model: openai("gpt-4.1-mini"), instructions: rlm.systemPrompt, tools });
  console.log(`AI SDK: ${(await agent.generate({ prompt })).text}`);
  rlm.close();
}
