// Plays the model for glass-box-agent.ts, so that the example runs with no key.
import { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { AIMessage, type BaseMessage, ToolMessage } from "@langchain/core/messages";
import { currentCall } from "@rb/reasonkit";

export const SCRIPTED_QUESTION = "Our site is slow, so we should add a cache. Right?";

const STEP_REPLIES: Record<string, object> = {
  "gigathink.find_angles": { dimensions: ["cause", "freshness", "cost", "upkeep", "alternatives"] },
  "gigathink.explore": { perspectives: [{ angle: "cause", view: "Nobody has measured where the time goes." }] },
  "gigathink.synthesise": { themes: ["The cause is unknown."], insights: [], answer: "Perhaps.", confidence: 0.5 },
  "laserlogic.extract_claims": {
    conclusion: "We should add a cache.",
    premises: ["The site is slow."],
    hidden_premises: ["The time goes to repeated reads."],
  },
  "laserlogic.check_validity": { validity: "invalid", reasoning: "The time may go to large images." },
  "laserlogic.find_fallacies": {
    fallacies: [{ name: "remedy before diagnosis", where: "from slow to cache" }],
    answer: "Profile a slow page first. Add a cache only if the time goes to repeated reads.",
    confidence: 0.8,
  },
};

export class ScriptedModel extends BaseChatModel {
  _llmType() {
    return "scripted";
  }

  override bindTools() {
    return this;
  }

  async _generate(messages: BaseMessage[]) {
    const message = reply(messages.at(-1));
    return { generations: [{ message, text: message.text }] };
  }
}

function reply(last: BaseMessage | undefined): AIMessage {
  const step = currentCall()?.stage;
  if (step) return new AIMessage(JSON.stringify(STEP_REPLIES[step]));
  if (ToolMessage.isInstance(last)) return new AIMessage(JSON.parse(last.text).answer);
  return new AIMessage({
    content: "",
    tool_calls: [{ id: "1", name: "reasonkit_think", args: { query: last?.text } }],
  });
}
