import { AsyncLocalStorage } from "node:async_hooks";
import { randomUUID } from "node:crypto";
import { AIMessage, type BaseMessage, ToolMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import { isGraphBubbleUp } from "@langchain/langgraph";
import { READ_OUTPUT } from "@rb/core/internal";
import type { Toolset } from "@rb/rlm/internal";
import { tail } from "@rb/text";
import type { Tool } from "@rb/types";
import { messageOf } from "@rb/types/internal";
import {
  type AgentMiddleware,
  createMiddleware,
  type ModelRequest,
  type ToolCallHandler,
  type ToolCallRequest,
} from "langchain";
import { z } from "zod";
import { endsInCall } from "../cut-off.js";
import { keyOf, type Scope, type ThreadSessions } from "../threads/thread-sessions.js";
import { autoLoadResult } from "./auto-load-result.js";

const NAME = "RlmMiddleware";
const CUT_OFF =
  "Your reply broke off in this call, most likely at the output limit, so it did not run. Send less at a time.";
/** A command's exit code, and grep's note that it stopped early, come last. */
const VERDICT_AT_END = ["execute", "grep"];
const ENDING_CHARS = 600;
const runState = z.object({ _rlmThread: z.string().optional() });

interface Parts {
  readonly rlm: Toolset;
  readonly sessions: ThreadSessions;
  readonly systemPrompt: string;
}

/** The answer that the newest tool results carry, if one of them finished the run. */
function finalAnswerIn(messages: readonly BaseMessage[]): string | undefined {
  const results = messages.slice(messages.findLastIndex((message) => !ToolMessage.isInstance(message)) + 1);
  return (results as ToolMessage[])
    .map(({ artifact }) => artifact?.rlmAnswer)
    .findLast((answer) => answer !== undefined);
}

/** The RLM tools, auto-loading and finishing: one middleware for the agent, and one for its sub-agents. */
export function rlmMiddleware({
  rlm,
  sessions,
  systemPrompt,
}: Parts): Record<"forAgent" | "forSubAgents", AgentMiddleware> {
  // A sub-agent runs inside its parent's `task` call, and learns from this whose it is.
  const currentCall = new AsyncLocalStorage<{ scope: Scope; callId: string }>();
  const neverLoaded = new Set([...rlm.tools.map(({ name }) => name), READ_OUTPUT]);

  function enclosingCall() {
    const call = currentCall.getStore();
    if (!call) throw new Error("RLM tools run only inside their agent.");
    return call;
  }

  const toLangchain = ({ name, description, input, run }: Tool) =>
    tool(
      (parsed, { signal }) => {
        const { scope } = enclosingCall();
        return sessions.use(scope, async (session) => {
          const text = await run(parsed, { signal, threadId: keyOf(scope) });
          const rlmAnswer = session.takeAnswer();
          return [text, rlmAnswer === undefined ? undefined : { rlmAnswer }];
        });
      },
      { name, description, schema: input, responseFormat: "content_and_artifact" },
    );

  async function callTool(scope: Scope, request: ToolCallRequest, handler: ToolCallHandler) {
    const { name, id: callId = "" } = request.toolCall;
    let result: Awaited<ReturnType<ToolCallHandler>>;
    try {
      const reply = request.state.messages.findLast((message) => AIMessage.isInstance(message));
      if (reply && endsInCall(reply, callId)) throw new Error(CUT_OFF);
      result = await currentCall.run({ scope, callId }, () => handler(request));
    } catch (error) {
      // Under any `wrapToolCall`, LangChain ends the run when a tool throws. The model should hear of it instead.
      if (isGraphBubbleUp(error) || request.runtime.signal?.aborted) throw error;
      result = new ToolMessage({ content: `Error: ${messageOf(error)}`, tool_call_id: callId, name, status: "error" });
    }
    if (name === "task") await sessions.discard({ threadId: scope.threadId, taskId: callId });
    if (neverLoaded.has(name)) return result;
    async function load(text: string): Promise<string> {
      const start = await sessions.use(scope, (session) => session.autoLoad(name, text));
      return VERDICT_AT_END.includes(name) ? `${start}\n\nIt ends:\n${tail(text, ENDING_CHARS)}` : start;
    }
    return autoLoadResult(result, rlm.autoLoadThreshold, load);
  }

  const tools = rlm.tools.map(toLangchain);
  const wrapModelCall = <Request extends Pick<ModelRequest, "messages" | "systemMessage">>(
    request: Request,
    handler: (request: Request) => AIMessage | Promise<AIMessage>,
  ) => {
    const answer = finalAnswerIn(request.messages);
    if (answer !== undefined) return new AIMessage({ id: randomUUID(), content: answer.trim() ? answer : "(empty)" });
    return handler(
      systemPrompt ? { ...request, systemMessage: request.systemMessage.concat(`\n\n${systemPrompt}`) } : request,
    );
  };

  const threadOf = (state: z.infer<typeof runState>, { configurable }: ToolCallRequest["runtime"]): Scope => ({
    threadId: String(configurable?.thread_id ?? state._rlmThread),
  });

  const forAgent = createMiddleware({
    name: NAME,
    stateSchema: runState,
    tools,
    wrapModelCall,
    wrapToolCall: (request, handler) =>
      callTool(threadOf(request.state, request.runtime), request, handler as ToolCallHandler),
    beforeAgent(state, runtime) {
      if (runtime.configurable?.thread_id === undefined) return { _rlmThread: randomUUID() };
      return void sessions.startQuestion(threadOf(state, runtime));
    },
    async afterAgent(state, runtime) {
      if (runtime.configurable?.thread_id === undefined) await sessions.discard(threadOf(state, runtime));
    },
  });

  const forSubAgents = createMiddleware({
    name: NAME,
    tools,
    wrapModelCall,
    wrapToolCall(request, handler) {
      const { scope, callId } = enclosingCall();
      return callTool({ threadId: scope.threadId, taskId: callId }, request, handler);
    },
  });

  return { forAgent, forSubAgents };
}
