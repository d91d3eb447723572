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
import { codebaseTools } from "./codebase-tools.js";

interface McpFlags extends ModelOptions, StoreFlags, Pick<RlmToolsOptions, "toolProfile"> {
  readonly codebase?: string;
}

/** A client cannot say when its user asks something new, so this long a pause refills the sub-query budget. */
const NEW_QUESTION_MS = 5 * 60_000;

function onCutOff(text: string): never {
  throw cutOffError(text);
}

export async function serveMcp(flags: McpFlags, version: string): Promise<void> {
  const model = flags.model ? await loadTextModel(chooseModel(flags)) : undefined;
  const files = folderFiles(".");
  const subQueryModel: TextModel | undefined = model && ((prompt, { signal }) => model(prompt, { signal, onCutOff }));
  const rlm = createRlmTools({ files, subQueryModel, toolProfile: flags.toolProfile });
  const tools: Tool[] = [...codebaseTools(files, flags), ...rlm.tools];
  if (model) tools.push(makeThinkTool((prompt) => model(prompt, { signal: currentCall()?.signal })));
  let lastCall = Date.now();

  function makeServer(): McpServer {
    const server = new McpServer({ name: "rb", version }, { instructions: rlm.systemPrompt });
    for (const tool of tools) {
      server.registerTool(
        tool.name,
        { description: tool.description, inputSchema: tool.input },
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
