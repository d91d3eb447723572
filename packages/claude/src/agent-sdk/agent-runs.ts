import type { ReasonBlocks, RunHandle, RunOptions } from "@rb/core";
import { FollowedRun, RecentRuns, withRunHandle } from "@rb/core/internal";
import { OptionError } from "@rb/types";

const UNSUPPORTED = ["modelRouting", "effortRouting", "routingPolicy", "placement", "cacheMarks"] as const;

/** The SDK builds its own requests, so rb picks no model, no place for guidance and no cache marks. */
export type ClaudeAgentOptions = Omit<RunOptions, (typeof UNSUPPORTED)[number]>;

/** Shows the main agent of the session that was active last. `close` ends every run. */
export interface AgentRunsHandle extends Omit<RunHandle, "tools"> {
  /** The run of one session's main agent or, with `agentId`, of one of its sub-agents. */
  run(sessionId: string, agentId?: string): Omit<RunHandle, "tools"> | undefined;
}

export interface AgentAddress {
  readonly session_id: string;
  readonly agent_id?: string | undefined;
  readonly agent_type?: string | undefined;
}

interface Agent {
  readonly run: FollowedRun;
  /** Commits whatever was waiting for more. */
  commit(): void;
}

/** One run for each agent of each session. */
export class AgentRuns<Own extends Agent> {
  readonly #agents = new RecentRuns<string, Own>({ hasEnded: ({ run }) => run.session.outcome !== null });
  readonly #rb: ReasonBlocks;
  readonly #options: RunOptions;
  readonly #make: (run: FollowedRun) => Own;
  #started = false;
  /** Until the first session is known, one that has its id and its arm. */
  latest: FollowedRun["session"];

  constructor(rb: ReasonBlocks, options: ClaudeAgentOptions, make: (run: FollowedRun) => Own) {
    const unsupported = UNSUPPORTED.find((name) => Reflect.get(options, name) !== undefined);
    if (unsupported) throw new OptionError(unsupported, "the Claude Agent SDK builds its own requests");
    this.#rb = rb;
    this.#options = {
      framework: "claude-agent-sdk",
      ...options,
      modelRouting: {},
      effortRouting: {},
      placement: "messages",
    };
    this.#make = make;
    this.latest = rb.session(this.#options);
  }

  peek(sessionId: string, agentId = ""): Own | undefined {
    return this.#agents.peek(`${sessionId}/${agentId}`);
  }

  get(address: AgentAddress): Own {
    const key = `${address.session_id}/${address.agent_id ?? ""}`;
    const agent = this.#agents.get(key) ?? this.#make(new FollowedRun(this.#rb.session(this.#optionsFor(address))));
    this.#agents.keep(key, agent);
    if (!address.agent_id) this.latest = agent.run.session;
    return agent;
  }

  inSession(sessionId: string): Own[] {
    return [...this.#agents].reverse().flatMap(([key, agent]) => (key.startsWith(`${sessionId}/`) ? agent : []));
  }

  /** Ends the runs of a session that are still going. */
  async end(sessionId: string, error?: unknown): Promise<void> {
    const ending = this.inSession(sessionId).map(async (agent) => {
      agent.commit();
      await agent.run.settled();
      if (agent.run.session.outcome === null) agent.run.end(error);
      await agent.run.settled();
    });
    await Promise.all(ending);
  }

  expose<Wrapper extends object>(wrapper: Wrapper): Wrapper & AgentRunsHandle {
    const close: RunHandle["close"] = async (options) => {
      const closing = [...this.#agents.values()].reverse().map(async (agent) => {
        agent.commit();
        await agent.run.settled();
        await agent.run.session.close(options);
      });
      await Promise.all(closing);
    };
    const run = (sessionId: string, agentId?: string) => this.peek(sessionId, agentId)?.run.session;
    return withRunHandle(wrapper, () => this.latest, { run, close });
  }

  /** `runId` and `resume` name one run, so only the first main agent gets them. */
  #optionsFor({ session_id: sessionId, agent_id: agentId, agent_type: agentType }: AgentAddress): RunOptions {
    const { runId: _runId, resume, ...options } = this.#options;
    const metadata = { ...options.metadata, sessionId };
    if (agentId) {
      const parentRunId = this.peek(sessionId)?.run.session.runId;
      return {
        ...options,
        task: undefined,
        agentName: agentType ?? options.agentName,
        metadata: { ...metadata, agentId, parentRunId },
      };
    }
    const first = !this.#started;
    this.#started = true;
    return { ...options, metadata, ...(first && { resume, runId: this.latest.runId }) };
  }
}
