import {
  createSdkMcpServer,
  type HookCallback,
  type HookEvent,
  type HookInput,
  type HookJSONOutput,
  type Options,
  type SDKMessage,
} from "@anthropic-ai/claude-agent-sdk";
import type { ReasonBlocks } from "@rb/core";
import { makeReadOutputTool } from "@rb/core/internal";
import { OptionError } from "@rb/types";
import { AgentRuns, type AgentRunsHandle, type ClaudeAgentOptions } from "./agent-runs.js";
import type { ClaudeAgentTelemetry } from "./claude-agent-telemetry.js";
import { HookedAgent, RESTORE_TOOL, SERVER } from "./hooked-agent.js";
import { failure, failureOf, Replies } from "./replies.js";
import { toClaudeAgentSdkTools } from "./to-claude-agent-sdk-tools.js";
import { watchQuery } from "./watch-query.js";

export interface ClaudeAgentHooks extends AgentRunsHandle {
  /** Your options for one query, with rb's hooks and its `read_output` tool added. */
  options(own?: Options): Options;
  /** Optional. Hooks see neither usage nor what the model says between its calls; the query's messages have both. */
  wrap: ClaudeAgentTelemetry["wrap"];
}

const EVENTS = [
  "UserPromptSubmit",
  "SubagentStart",
  "PreToolUse",
  "PostToolUse",
  "PostToolUseFailure",
  "PostToolBatch",
  "PostCompact",
  "Stop",
  "SubagentStop",
  "StopFailure",
] as const satisfies readonly HookEvent[];

const withContext = (
  hookEventName: "UserPromptSubmit" | "SubagentStart" | "PostToolBatch",
  additionalContext: string | undefined,
): HookJSONOutput => (additionalContext ? { hookSpecificOutput: { hookEventName, additionalContext } } : {});

/** Hooks run side by side on the original, and the last rewrite wins: rb's could undo a hook that hides a secret. */
const isRewritable = ({ hooks }: Options, tool: string): boolean =>
  !hooks?.PostToolUse?.some(
    ({ matcher }) => !matcher || matcher === "*" || new RegExp(matcher.replace(/,\s*/g, "|")).test(tool),
  );

async function respond(agent: HookedAgent, input: HookInput, own: Options): Promise<HookJSONOutput> {
  agent.note({ model: input.agent_id ? undefined : own.model, ...input });
  switch (input.hook_event_name) {
    case "UserPromptSubmit":
      return withContext(input.hook_event_name, await agent.prompted(input.prompt));
    case "SubagentStart":
      return withContext(input.hook_event_name, await agent.prompted(""));
    case "PostToolBatch":
      return withContext(input.hook_event_name, await agent.batchEnded(input.tool_calls));
    case "PostToolUse": {
      const updatedToolOutput = isRewritable(own, input.tool_name) ? await agent.returned(input) : undefined;
      return updatedToolOutput ? { hookSpecificOutput: { hookEventName: "PostToolUse", updatedToolOutput } } : {};
    }
    case "PreToolUse":
      agent.replied();
      break;
    case "PostToolUseFailure":
      agent.failed(input.tool_use_id, input.error);
      break;
    case "PostCompact":
      agent.compacted(input.compact_summary);
      break;
    case "Stop":
    case "SubagentStop": {
      agent.stopped(input.last_assistant_message);
      // An agent that waits for its background work is only paused.
      const isPaused = !input.agent_id && Boolean(input.background_tasks?.length);
      const reason = input.agent_id || isPaused || input.stop_hook_active ? undefined : await agent.sentBack();
      if (reason) return { decision: "block", reason };
      if (agent.watched) break;
      agent.commit();
      if (!isPaused) agent.run.end();
      break;
    }
    case "StopFailure":
      agent.run.end(failure(input.error));
      break;
  }
  await agent.run.settled();
  return {};
}

/** Steers the agents of a query through the SDK's hooks, and shortens tool output before it is first sent. */
export function claudeAgentHooks(rb: ReasonBlocks, run: ClaudeAgentOptions = {}): ClaudeAgentHooks {
  const runs = new AgentRuns(rb, run, (followed) => new HookedAgent(followed));
  const fault = (error: unknown) => rb.reportError(error);

  function options(own: Options = {}): Options {
    let sessionId = "";
    const hook: HookCallback = async (input) => {
      try {
        sessionId = input.session_id;
        // The SDK's own work, such as a compaction, has an agent's id but no type and no start.
        if (input.agent_id && !input.agent_type) return {};
        const agent = runs.get(input);
        agent.watched ||= runs.peek(sessionId)?.watched ?? false;
        return await respond(agent, input, own);
      } catch (error) {
        fault(error);
        return {};
      }
    };
    const added = EVENTS.map((event) => [event, [...(own.hooks?.[event] ?? []), { hooks: [hook] }]]);
    const hooks = { ...own.hooks, ...Object.fromEntries(added) };
    if (!runs.latest.earlyCuts.usesReadOutput) return { ...own, hooks };

    if (own.mcpServers?.[SERVER]) throw new OptionError(`mcpServers.${SERVER}`, "rb needs this name for read_output");
    const restore = makeReadOutputTool(() => runs.inSession(sessionId).flatMap((agent) => agent.run.messages));
    const server = createSdkMcpServer({ name: SERVER, tools: toClaudeAgentSdkTools([restore]), alwaysLoad: true });
    const allowedTools = [...(own.allowedTools ?? []), RESTORE_TOOL];
    return { ...own, hooks, allowedTools, mcpServers: { ...own.mcpServers, [SERVER]: server } };
  }

  const wrap: ClaudeAgentHooks["wrap"] = (query) => {
    const replies = new Replies();
    async function message(heard: SDKMessage): Promise<void> {
      const reply = replies.take(heard);
      if (heard.type === "system" && heard.subtype === "init") runs.get(heard).watched = true;
      else if (heard.type === "assistant" && reply && (heard.agent_id || !heard.parent_tool_use_id))
        runs.peek(heard.session_id, heard.agent_id)?.heard(reply);
      else if (heard.type === "result") {
        for (const [agentId, last] of await replies.lastOfSubAgents()) {
          const subAgent = runs.peek(heard.session_id, agentId);
          subAgent?.heard(last);
          subAgent?.commit();
          subAgent?.run.end();
          await subAgent?.run.settled();
        }
        const agent = runs.get(heard);
        agent.commit();
        agent.run.end(failureOf(heard));
        await agent.run.settled();
      }
    }
    return watchQuery(query, { message, end: (id, error) => runs.end(id, error), fault });
  };
  return runs.expose({ options, wrap });
}
