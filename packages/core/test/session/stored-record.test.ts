import { readFileSync } from "node:fs";
import { ReasonBlocks } from "@rb/core";
import { expect, it } from "vitest";

// The sample must never be made again: it stands for the records that users already hold.
it("carries on from a version 1 record with the very edits and notes that were sent", async () => {
  const sample = readFileSync(new URL("../fixtures/record-version-1.json", import.meta.url), "utf8");
  const { record, messages, sent } = JSON.parse(sample);
  const session = new ReasonBlocks({ tokenSaving: false, enableMonitorSteering: false }).session({ resume: record });
  const next = [
    { role: "assistant", text: "Stopping here.", toolCalls: [] },
    { role: "user", text: "Go on." },
  ];
  const { plan, step } = await session.beginCall({ messages: [...messages, ...next], bound: true });
  expect([session.runId, step.step]).toEqual(["version-1-sample", 6]);
  expect(plan).toMatchObject(sent);
});
