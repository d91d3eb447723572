import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createRlmTools, type RlmTools, type RlmToolsOptions } from "@rb/rlm";
import type { ToolContext } from "@rb/types";
import { onTestFinished } from "vitest";

/** Calls tools by name, as an adapter would. */
export function callerOf(rlm: RlmTools) {
  const call = async (name: string, input: object = {}, context?: ToolContext): Promise<string> => {
    const tool = rlm.tools.find((tool) => tool.name === name);
    if (!tool) throw new Error(`No tool ${name}`);
    return tool.run(tool.input.parse(input), context);
  };
  return { rlm, call, exec: (code: string) => call("exec_code", { code }) };
}

export function harness(context?: string, options: RlmToolsOptions = {}) {
  const rlm = createRlmTools({ autoInjectExecMetadata: false, ...options });
  if (context !== undefined) rlm.session().load("default", context);
  onTestFinished(() => rlm.close());
  return callerOf(rlm);
}

export function tempFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "rb-rlm-")));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}
