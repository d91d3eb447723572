import { once } from "node:events";
import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { currentCall, makeThinkTool } from "@rb/reasonkit";
import { createRlmTools, folderFiles, type RlmToolsOptions, type TextModel } from "@rb/rlm";
import { cutOffError } from "@rb/rlm-agent/internal";
import { printable } from "@rb/text/internal";
import type { Tool } from "@rb/types";
import type { StoreFlags } from "../../backend/store-option.js";
import { chooseModel } from "../../models/choose-model.js";
import { loadTextModel } from "../../models/load-text-model.js";
import type { ModelOptions } from "../../models/model-options.js";
import { UsageError } from "../../usage-error.js";
import { codebaseTools } from "./codebase-tools.js";

interface McpFlags extends ModelOptions, StoreFlags, Pick<RlmToolsOptions, "toolProfile"> {
  readonly codebase?: string;
  readonly tools?: string;
}

/** A client cannot say when its user asks something new, so this long a pause refills the sub-query budget. */
const NEW_QUESTION_MS = 5 * 60_000;

const WRITE_FILES = ["store_finding", "save_session"];
/** A client may run a read-only tool without asking, so one that can spend money does not count as such. */
const CALL_THE_MODEL = ["exec_code", "run_recipe", "run_recipe_code", "reasonkit_think"];

function annotationsOf({ name }: Tool, hasModel: boolean) {
  const callsModel = hasModel && CALL_THE_MODEL.includes(name);
  return {
    readOnlyHint: !callsModel && !WRITE_FILES.includes(name),
    openWorldHint: callsModel,
    ...(callsModel && { destructiveHint: false }),
  };
}

/** The tools that `--tools` names, by group or one by one. */
function choose(groups: Record<string, readonly Tool[]>, list: string | undefined): Tool[] {
  const all = Object.values(groups).flat();
  const chosen = list?.split(",").flatMap((entry) => {
    const name = entry.trim();
    const found = Object.hasOwn(groups, name) ? groups[name] : all.filter((tool) => tool.name === name);
    if (found?.length) return found;
    if (name.endsWith("think")) throw new UsageError(`--tools ${name} needs --model.`);
    const known = [...Object.keys(groups), ...all.map((tool) => tool.name)];
    throw new UsageError(`--tools has no "${name}". With these options there are: ${known.join(", ")}.`);
  });
  return all.filter((tool) => chosen?.includes(tool) ?? true);
}

function onCutOff(text: string): never {
  throw cutOffError(text);
}

export async function serveMcp(flags: McpFlags, version: string): Promise<void> {
  const model = flags.model ? await loadTextModel(chooseModel(flags)) : undefined;
  const files = folderFiles(".");
  const subQueryModel: TextModel | undefined = model && ((prompt, { signal }) => model(prompt, { signal, onCutOff }));
  const rlm = createRlmTools({ files, subQueryModel, toolProfile: flags.toolProfile });
  const think = model ? [makeThinkTool((prompt) => model(prompt, { signal: currentCall()?.signal }))] : [];
  const tools = choose({ ...codebaseTools(files, flags), context: rlm.tools, think }, flags.tools);
  const instructions = tools.some((tool) => rlm.tools.includes(tool)) ? rlm.systemPrompt : undefined;
  let lastCall = Date.now();

  function makeServer(): McpServer {
    const server = new McpServer({ name: "rb", version }, { instructions });
    for (const tool of tools) {
      server.registerTool(
        tool.name,
        {
          description: tool.description,
          inputSchema: tool.input,
          annotations: annotationsOf(tool, model !== undefined),
        },
        async (input, call) => {
          if (Date.now() - lastCall > NEW_QUESTION_MS) rlm.session().startQuestion();
          lastCall = Date.now();
          return { content: [{ type: "text", text: await tool.run(input, { signal: call.mcpReq.signal }) }] };
        },
      );
    }
    return server;
  }

  const ended = once(process.stdin, "end");
  const serving = serveStdio(makeServer, { onerror: ({ message }) => console.error(`rb: ${printable(message)}`) });
  await ended;
  await serving.close();
  rlm.close();
}
