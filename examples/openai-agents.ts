// An OpenAI Agents SDK agent that rb steers, with a handoff inside the same run.
//
//   OPENAI_API_KEY=... npx tsx examples/openai-agents.ts
import { Agent, Runner, tool } from "@openai/agents";
import { ReasonBlocks } from "@rb/core";
import { openaiModel } from "@rb/openai-agents";
import { z } from "zod";

const runMigration = tool({
  name: "run_migration",
  description: "Applies the pending database migrations and returns the log.",
  parameters: z.object({}),
  execute: () => `${"migrating table ... ok\n".repeat(400)}ERROR: column "owner_id" already exists\nexit status 1`,
});

const model = openaiModel(new ReasonBlocks(), { model: "gpt-4.1-mini", agentName: "migrator" });
const reporter = new Agent({
  name: "reporter",
  instructions: "Write a short incident report.",
  model: model.wrap("gpt-4.1"),
  tools: [...model.tools],
});
const migrator = new Agent({
  name: "migrator",
  instructions: "Run the migrations. If they fail, find out why and hand over to the reporter.",
  model,
  tools: [runMigration, ...model.tools],
  handoffs: [reporter],
});

const { finalOutput } = await new Runner({ tracingDisabled: true }).run(migrator, "Bring the database up to date.");
console.log(finalOutput);
console.table(model.stepLog, ["modelId", "fsmState", "monitorsFired", "savedUsd"]);
