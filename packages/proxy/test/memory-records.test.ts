import { memoryRecords } from "@rb/core";
import { describeRecords } from "@rb/testing";
import { expect, it } from "vitest";

describeRecords("records in memory", () => memoryRecords());

it("drops the record that has been idle longest, with its names, when it is full", async () => {
  const records = memoryRecords({ maxChars: 2500 });
  for (const key of ["a", "b"]) await records.append(key, 0, "x".repeat(1000), [key]);
  await records.read("a", 1);
  await records.append("c", 0, "x".repeat(1000), ["c"]);
  expect(await Promise.all(["a", "b", "c"].map((name) => records.find([name])))).toEqual(["a", undefined, "c"]);
});
