import type { AgentInputItem, RunContext, Runner } from "@openai/agents";
import type { ReasonBlocks, RunHandle, RunOptions } from "@rb/core";
import { FollowedRun, RecentRuns, withRunHandle } from "@rb/core/internal";
import { TurnLog } from "./turn-log.js";

export interface OpenAIHooks extends Omit<RunHandle, "tools"> {
  /** Listens to every run of `runner`, and gives it back. */
  attach(runner: Runner): Runner;
  /** The SDK does not wait for listeners. This resolves when their events are in `stepLog`. */
  settled(): Promise<void>;
}

/**
 * Telemetry only: scores and reports each run of a runner, and changes no request. The handle shows the run that
 * started last. The SDK has no event for a run that throws, so call `markFailure` then.
 */
export function openaiHooks(rb: ReasonBlocks, run: RunOptions = {}): OpenAIHooks {
  const open = (options: RunOptions) =>
    new TurnLog(new FollowedRun(rb.session({ framework: "openai-agents", ...options, shadow: true })));
  const logs = new WeakMap<RunContext<unknown>, TurnLog>();
  const attached = new WeakSet<Runner>();
  let latest = open(run);
  const recent = new RecentRuns<TurnLog, TurnLog>({ hasEnded: ({ run }) => run.session.outcome !== null });

  function logOf(context: RunContext<unknown>, input: readonly AgentInputItem[] = []): TurnLog {
    const known = logs.get(context);
    if (known) return known;
    if (recent.size > 0 && run.runId === undefined) latest = open({ ...run, resume: undefined });
    recent.keep(latest, latest);
    latest.start(input, context.usage);
    logs.set(context, latest);
    return latest;
  }

  /** An error in a listener would end the run. */
  const guarded =
    <Args extends unknown[]>(listener: (...args: Args) => void) =>
    (...args: Args): void => {
      try {
        listener(...args);
      } catch (error) {
        rb.reportError(error);
      }
    };

  function attach(runner: Runner): Runner {
    if (attached.has(runner)) return runner;
    attached.add(runner);
    runner.on(
      "agent_start",
      guarded((context, agent, input) => logOf(context, input).use(agent.model || runner.config.model)),
    );
    runner.on(
      "agent_tool_start",
      guarded((context, _agent, _tool, { toolCall }) => logOf(context).called(toolCall, context.usage)),
    );
    runner.on(
      "agent_tool_end",
      guarded((context, _agent, _tool, result, { toolCall }) =>
        logOf(context).returned(toolCall, result, context.usage),
      ),
    );
    runner.on(
      "agent_handoff",
      guarded((context, _from, to) => logOf(context).handedTo(to.name, context.usage)),
    );
    runner.on(
      "agent_end",
      guarded((context, _agent, output) => {
        logOf(context).answered(output, context.usage);
        logs.delete(context);
      }),
    );
    return runner;
  }

  const settled = async () => void (await Promise.all(Array.from(recent.values(), (log) => log.run.settled())));
  const close: RunHandle["close"] = async (options) => {
    for (const log of recent.values()) log.commit();
    await settled();
    await Promise.all(Array.from(recent.values(), (log) => log.run.session.close(options)));
  };
  return withRunHandle({ attach, settled }, () => latest.run.session, { close });
}
