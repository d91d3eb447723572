import type { StructuredTool } from "@langchain/core/tools";
import { rbMiddleware } from "@rb/langchain";
import type { MemoryPack } from "@rb/rlm";
import { createToolset } from "@rb/rlm/internal";
import { OptionError } from "@rb/types";
import { parseOptions } from "@rb/types/internal";
import {
  type CompiledSubAgent,
  createDeepAgent,
  createFilesystemMiddleware,
  type DeepAgent,
  type DeepAgentTypeConfig,
  GENERAL_PURPOSE_SUBAGENT,
  StateBackend,
  type SubAgent,
} from "deepagents";
import {
  type AgentMiddleware,
  type AnyAnnotationRoot,
  createMiddleware,
  type ResponseFormatUndefined,
} from "langchain";
import { backendFiles } from "./backend-files.js";
import { planningMiddleware } from "./middleware/planning-middleware.js";
import { rlmMiddleware } from "./middleware/rlm-middleware.js";
import { BRIEF_FILE_TOOLS, toolsOnDemandMiddleware } from "./middleware/tools-on-demand.js";
import { asTextModel, langchainSpelling } from "./models.js";
import { type InterruptOn, optionsSchema, type RlmAgentOptions } from "./options.js";
import { ThreadSessions } from "./threads/thread-sessions.js";

/** The threads' contexts, from outside a run. Both loaders give a line that tells the model what was loaded. */
export interface AgentContexts {
  load(threadId: string, contextId: string, text: string): Promise<string>;
  /** Reads a file of the backend. */
  loadFile(threadId: string, contextId: string, path: string): Promise<string>;
  snapshot(threadId: string): Promise<MemoryPack>;
  /** Frees every context and REPL in memory. What a checkpointer holds stays. */
  close(): void;
}

/** With no type arguments, `DeepAgent`'s whole state is `any`. */
type PlainAgent = DeepAgent<DeepAgentTypeConfig<ResponseFormatUndefined, undefined, AnyAnnotationRoot, readonly []>>;

export type RlmAgent = PlainAgent & { readonly contexts: AgentContexts };

/** deepagents also has `delete`, which removes whole trees. */
const FILE_TOOLS = ["ls", "read_file", "write_file", "edit_file", "glob", "grep", "execute"] as const;
const EXECUTE_DESCRIPTION =
  "Run a shell command in the working folder, and get its output and exit code. Give paths relative to that folder. It gets no input, and whatever it starts ends with it.";
/** A middleware replaces deepagents' own of the same name. Both sets of cache marks would be over the limit of four. */
const CACHE_MIDDLEWARE = ["PromptCachingMiddleware", "CacheBreakpointMiddleware"];

/**
 * A deepagents agent that keeps large inputs outside its prompt, and works on them by code and sub-queries.
 *
 * @example
 * const agent = createRlmAgent({ model: "anthropic:claude-sonnet-4-6", backend: folderBackend(".") });
 * const { messages } = await agent.invoke({ messages: [{ role: "user", content: "Count the errors in app.log." }] });
 * console.log(messages.at(-1)?.text);
 */
export function createRlmAgent(options: RlmAgentOptions): RlmAgent {
  const { model, subQueryModel = model, backend = new StateBackend(), ...rest } = parseOptions(optionsSchema, options);
  const { tools, systemPrompt, rlmSystemPrompt, subagents, skills, memory, checkpointer, rb, ...others } = rest;
  const { interruptOn: asked, toolsOnDemand, ...rlmOptions } = others;
  // A memory pack is a file too.
  const interruptOn: InterruptOn = { save_session: Boolean(asked.write_file), ...asked };
  const gated = Object.fromEntries(Object.entries(interruptOn).filter(([, config]) => config));
  const hasGates = Object.keys(gated).length > 0;
  if (hasGates && !checkpointer) throw new OptionError("interruptOn", "it needs a checkpointer to wait in");

  const rlm = createToolset({
    ...rlmOptions,
    files: backendFiles(backend),
    subQueryModel: asTextModel(subQueryModel),
  });
  const taken = tools.find((tool) => rlm.tools.some(({ name }) => name === tool.name));
  if (taken) throw new OptionError("tools", `${taken.name} is an RLM tool. Rename yours, or use excludeTools`);
  const sessions = new ThreadSessions(rlm, checkpointer);
  const { forAgent, forSubAgents } = rlmMiddleware({
    rlm,
    sessions,
    systemPrompt: rlmSystemPrompt ?? rlm.systemPrompt,
  });

  const steering = rb ? [rbMiddleware(rb), ...CACHE_MIDDLEWARE.map((name) => createMiddleware({ name }))] : [];
  // Approval goes by a call's name, so a tool that needs it cannot hide behind another.
  const onDemand = (names: readonly string[], gates: InterruptOn): AgentMiddleware[] =>
    toolsOnDemand
      ? [
          toolsOnDemandMiddleware(
            names.filter((name) => !gates[name]),
            builtInTools,
          ),
        ]
      : [];
  const builtInTools = (): StructuredTool[] =>
    (agent.options.middleware ?? []).flatMap((each: AgentMiddleware) => (each.tools ?? []) as StructuredTool[]);
  const builtIn = ["read_todos", ...rlm.tools.map(({ name }) => name)];
  const stackWith = (own: AgentMiddleware[], permissions?: SubAgent["permissions"]): AgentMiddleware[] => [
    createFilesystemMiddleware({
      backend,
      permissions,
      tools: FILE_TOOLS,
      customToolDescriptions: { ...(toolsOnDemand && BRIEF_FILE_TOOLS), execute: EXECUTE_DESCRIPTION },
      // Long results become contexts instead of files in the user's folder.
      toolTokenLimitBeforeEvict: null,
    }),
    ...planningMiddleware(toolsOnDemand),
    ...own,
    ...steering,
  ];

  function equip(subagent: SubAgent | CompiledSubAgent): SubAgent | CompiledSubAgent {
    if ("runnable" in subagent) {
      if (!hasGates) return subagent;
      throw new OptionError("subagents", `"${subagent.name}" is compiled, so it cannot inherit interruptOn`);
    }
    // deepagents lets a sub-agent's own list replace its parent's. Here it can only add to it.
    const gates = { ...subagent.interruptOn, ...gated };
    return {
      ...subagent,
      model: langchainSpelling(subagent.model),
      middleware: [
        ...stackWith([...onDemand(builtIn, gates), forSubAgents], subagent.permissions),
        ...(subagent.middleware ?? []),
      ],
      interruptOn: gates,
    };
  }

  const hasGeneral = subagents.some(({ name }) => name === GENERAL_PURPOSE_SUBAGENT.name);
  const agent = createDeepAgent({
    model: langchainSpelling(model),
    tools,
    systemPrompt,
    skills,
    memory,
    backend,
    checkpointer,
    interruptOn: hasGates ? gated : undefined,
    middleware: stackWith([...onDemand(["task", ...builtIn], gated), forAgent]),
    subagents: [...(hasGeneral ? [] : [{ ...GENERAL_PURPOSE_SUBAGENT, skills }]), ...subagents].map(equip),
  });

  const contexts: AgentContexts = {
    load: (threadId, id, text) => sessions.use({ threadId }, (session) => session.load(id, text)),
    loadFile: (threadId, id, path) => sessions.use({ threadId }, (session) => session.loadFile(id, path)),
    snapshot: (threadId) => sessions.use({ threadId }, (session) => session.snapshot()),
    close: () => sessions.close(),
  };
  return Object.assign(agent as unknown as PlainAgent, { contexts });
}
