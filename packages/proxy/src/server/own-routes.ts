import { inputSchemaOf, type ReasonBlocks, runTool } from "@rb/core";
import type { Tool } from "@rb/types";
import { z } from "zod";
import { type Admitted, callerOf, digest, keyOf } from "./admit.js";
import { claudeConversation } from "./identify.js";
import type { ModelCalls } from "./model-calls.js";
import { readBody } from "./read-body.js";
import { Refusal } from "./refusal.js";

const outcomeSchema = z.object({ run_id: z.string(), outcome: z.string() });
const stopHookSchema = z.object({ session_id: z.string(), stop_hook_active: z.boolean().optional() });

interface Services {
  readonly rb: ReasonBlocks;
  readonly calls: ModelCalls;
  readonly ownerKey: string | undefined;
}

/** The routes under `/rb`. */
export async function serveOwnRoute(request: Admitted, { rb, calls, ownerKey }: Services): Promise<Response> {
  if (ownerKey && digest(keyOf(request)) !== digest(ownerKey))
    throw new Refusal(401, "This route needs the session's key, which is in RB_PROXY_KEY.");
  const caller = callerOf(request, ownerKey);
  const tool = calls.readOutput(caller);
  if (request.path === "/mcp") return serveMcp(request, tool);

  switch (`${request.method} ${request.path}`) {
    case "GET /read_output":
      return Response.json({ name: tool.name, description: tool.description, input_schema: inputSchemaOf(tool) });
    case "POST /read_output": {
      const { text, isError } = await runTool(tool, await readJson(request));
      return Response.json({ text, is_error: isError });
    }
    case "POST /outcome": {
      const { run_id: runId, outcome } = outcomeSchema.parse(await readJson(request));
      if (!(await calls.ownsRun(caller, runId))) throw new Refusal(404, "No run with that id was made with this key.");
      if (await rb.reportOutcome(runId, outcome)) return Response.json({ run_id: runId, outcome });
      throw new Refusal(502, "The store did not take the outcome. Send it again.");
    }
    case "POST /claude-stop-hook": {
      const { session_id: session, stop_hook_active: again } = stopHookSchema.parse(await readJson(request));
      const reason = again ? undefined : calls.finishNote(caller, claudeConversation(session));
      return Response.json(reason ? { decision: "block", reason } : {});
    }
    default:
      throw new Refusal(404, "The proxy's own routes are /rb/read_output, /rb/mcp and /rb/outcome.");
  }
}

async function readJson({ incoming }: Admitted): Promise<unknown> {
  const text = new TextDecoder().decode(await readBody(incoming));
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal(400, "The body is not JSON.");
  }
}

async function serveMcp({ method, headers, incoming, signal }: Admitted, tool: Tool): Promise<Response> {
  // Loaded now, so that a client starts sooner.
  const { createMcpHandler, McpServer } = await import("@modelcontextprotocol/server");
  const handler = createMcpHandler(() => {
    const server = new McpServer({ name: "rb", version: "1" });
    const about = {
      description: tool.description,
      inputSchema: tool.input,
      // Codex asks its user before each call of a tool that lacks these.
      annotations: { readOnlyHint: true, openWorldHint: false },
      // Claude Code would put a long reply in a file, and show only its start.
      _meta: { "anthropic/maxResultSizeChars": 500_000 },
    };
    server.registerTool(tool.name, about, async (input) => {
      const { text, isError } = await runTool(tool, input);
      return { content: [{ type: "text", text }], isError };
    });
    return server;
  });
  const body = method === "POST" ? await readBody(incoming) : null;
  return handler.fetch(new Request("http://localhost/rb/mcp", { method, headers, body, signal }));
}
