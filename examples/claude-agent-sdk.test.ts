// The real `query` starts the SDK's platform binary, so the example gets a script that calls its hooks.
import type { Options } from "@anthropic-ai/claude-agent-sdk";
import { expect, test, vi } from "vitest";
import { ScriptedCli, STUCK } from "../packages/claude/test/agent-sdk/scripted-cli.js";

vi.mock("@anthropic-ai/claude-agent-sdk", async (original) => ({
  ...(await original<object>()),
  query: ({ options }: { options: Options }) => new ScriptedCli(options).turn(STUCK, { result: "In settings.ts." }),
}));

test("prints the answer, and a step log in which rb saw the loop", async () => {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  const table = vi.spyOn(console, "table").mockImplementation(() => {});
  await import("./claude-agent-sdk.js");
  expect(log.mock.calls).toEqual([["In settings.ts."]]);
  expect(JSON.stringify(table.mock.calls)).toContain("monitor:semantic_loop");
});
