import { setMaxListeners } from "node:events";
import {
  AIMessage,
  type BaseMessage,
  HumanMessage,
  mapChatMessagesToStoredMessages,
  mapStoredMessagesToChatMessages,
  SystemMessage,
} from "@langchain/core/messages";
import { MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { ToolNode, toolsCondition } from "@langchain/langgraph/prebuilt";
import { langgraphModel, type RbMiddleware, rbMiddleware } from "@rb/langchain";
import { type AdapterDriver, type AgentSetup, type DrivenAgent, describeAdapter, type FakeApi } from "@rb/testing";
import { createAgent, createMiddleware } from "langchain";
import { claude, gpt, nativeTools } from "./agents.js";

// LangGraph adds an abort listener for each parallel tool call, and Node warns from the eleventh.
setMaxListeners(1_000);

type State = { messages: BaseMessage[] };
type Config = { signal?: AbortSignal; recursionLimit: number };

interface Graph {
  invoke(input: State, config: Config): Promise<State>;
  stream(
    input: State,
    config: Config & { streamMode: ["messages", "values"] },
  ): Promise<AsyncIterable<[string, unknown]>>;
}

const modelOf = (api: FakeApi, { fake }: AgentSetup, id: string) =>
  api === "anthropic" ? claude(fake, id, 1) : gpt(fake, id, api, 1);

function drive(
  graph: Graph,
  served: Pick<RbMiddleware, "run"> | undefined,
  { saved, stream }: AgentSetup,
): DrivenAgent {
  let messages = saved ? mapStoredMessagesToChatMessages(JSON.parse(saved)) : [];
  return {
    async say(text, signal) {
      const input = { messages: [...messages, new HumanMessage(text)] };
      const config = { signal, recursionLimit: 50 };
      if (!stream) ({ messages } = await graph.invoke(input, config));
      else
        for await (const [mode, value] of await graph.stream(input, { ...config, streamMode: ["messages", "values"] }))
          if (mode === "values") ({ messages } = value as State);
      return messages.at(-1)?.text ?? "";
    },
    save: () => JSON.stringify(mapChatMessagesToStoredMessages(messages)),
    run() {
      if (!served) throw new Error("This agent has no rb.");
      return served.run(messages);
    },
  };
}

/** How a LangChain user leaves the history to OpenAI. */
const serverThread = createMiddleware({
  name: "ServerThread",
  wrapModelCall(request, handler) {
    const last = request.messages.findLastIndex((message) => AIMessage.isInstance(message));
    if (last < 0) return handler(request);
    const modelSettings = { previous_response_id: Object(request.messages[last]?.response_metadata).id };
    return handler({ ...request, modelSettings, messages: request.messages.slice(last + 1) });
  },
});

function agentDriver(api: FakeApi, lacks: AdapterDriver["lacks"]): AdapterDriver {
  const shared = new WeakMap<object, WeakMap<object, RbMiddleware>>();
  const middlewareFor = (setup: AgentSetup) => {
    if (!setup.rb) return undefined;
    const byRun = shared.get(setup.rb) ?? new WeakMap<object, RbMiddleware>();
    const middleware =
      byRun.get(setup.run) ?? rbMiddleware(setup.rb, { ...setup.run, modelFactory: (id) => modelOf(api, setup, id) });
    shared.set(setup.rb, byRun.set(setup.run, middleware));
    return middleware;
  };
  return {
    api,
    lacks,
    start(setup) {
      const steering = middlewareFor(setup);
      const middleware = [...(setup.thread ? [serverThread] : []), ...(steering ? [steering] : [])];
      const agent = createAgent({
        model: modelOf(api, setup, setup.model),
        systemPrompt: setup.system,
        tools: nativeTools(setup.tools),
        middleware,
      });
      return drive(agent, steering, setup);
    },
  };
}

const graphDriver: AdapterDriver = {
  api: "anthropic",
  lacks: { threads: "ChatAnthropic has none" },
  start(setup) {
    const [model, tools] = [claude(setup.fake, setup.model, 1), nativeTools(setup.tools)];
    const steered =
      setup.rb &&
      langgraphModel(setup.rb, { model, tools }, { ...setup.run, modelFactory: (id) => claude(setup.fake, id) });
    const graph = new StateGraph(MessagesAnnotation)
      .addNode("agent", async (state, config) => ({
        messages: [
          await (steered ?? model.bindTools(tools)).invoke(
            [new SystemMessage(setup.system), ...state.messages],
            config,
          ),
        ],
      }))
      .addNode("tools", new ToolNode(steered?.tools ?? tools))
      .addEdge(START, "agent")
      .addConditionalEdges("agent", toolsCondition)
      .addEdge("tools", "agent")
      .compile();
    return drive(graph, steered, setup);
  },
};

describeAdapter("createAgent with ChatAnthropic", agentDriver("anthropic", { threads: "ChatAnthropic has none" }));
describeAdapter(
  "createAgent with Chat Completions",
  agentDriver("chat", { threads: "the API has none", images: "the API takes none in a result" }),
);
describeAdapter("createAgent with Responses", agentDriver("responses", {}));
describeAdapter("a StateGraph node", graphDriver);
