import { readFileSync } from "node:fs";
import { Driver, memoryRecords, ReasonBlocks } from "@rb/core";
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

// Nor must this one. `appended` is what its run wrote to a record store.
it.each(["resume", "records"])("carries on from a version 2 record, given as %s, with the same fold", async (way) => {
  const sample = readFileSync(new URL("../fixtures/record-version-2.json", import.meta.url), "utf8");
  const { record, appended, messages, sent } = JSON.parse(sample);
  const records = memoryRecords();
  for (const [key, position, line, names] of way === "records" ? appended : [])
    await records.append(key, position, line, names);
  const driver = new Driver(
    new ReasonBlocks({ tokenSaving: false, records }),
    way === "resume" ? { resume: record } : {},
  );
  const transcript = { messages: [...messages, { role: "user", text: "Go on." }], bound: true, canFold: true };
  const { answer } = await driver.send({
    request: undefined,
    view: () => ({ transcript, apply: () => undefined }),
    send: (_, planned) => planned,
  });
  expect(answer?.run?.runId).toBe(record.runId);
  expect(answer?.plan).toMatchObject(sent);
  expect(sent.leftOut.length * sent.withoutThinking.length).toBeGreaterThan(0);
});
