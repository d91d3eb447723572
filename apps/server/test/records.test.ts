import { describeRecords } from "@rb/testing";
import { expect, it, onTestFinished } from "vitest";
import { testDatabase } from "./test-database.js";

async function open() {
  const database = await testDatabase();
  const store = await database.open();
  onTestFinished(() => store.close().finally(database.remove));
  return store.records;
}

describeRecords("records in the store", open);

it("prunes idle records with their lines and names", async () => {
  const records = await open();
  await records.append("old", 0, "line", ["name"]);
  expect(await records.prune(Date.now() - 60_000)).toBe(0);
  expect(await records.prune(Date.now() + 60_000)).toBe(1);
  expect([await records.find(["name"]), await records.read("old", 0)]).toEqual([undefined, []]);
  expect(await records.append("old", 0, "anew", [])).toBe(true);
});
