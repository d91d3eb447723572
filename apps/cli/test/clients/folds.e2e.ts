import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expectAppendOnly, type FakeRequest, resultsIn } from "@rb/testing";
import { expect, test } from "vitest";
import { calls, claudeCode, codex, openCode } from "./coding-agents.js";
import { type Move, stage } from "./wrapped.js";

const FILES = 12;
const sourceOf = (file: number) =>
  Array.from(
    { length: 120 },
    (_, line) =>
      `export const price_${file}_${line} = lookUp("shelf ${file}", ${line * 37}, { retries: ${line % 5} });`,
  ).join("\n");

/** The handle of the first step in a fold's account. */
const foldedHandleIn = (request: FakeRequest) => /^- .*\[([0-9a-f]{8})\]/m.exec(resultsIn(request).join("\n"))?.[1];

test.each([claudeCode, codex, openCode])("$program goes on after a fold", async (agent) => {
  const { place, fake, asked, wrap } = await stage(agent);
  const pathOf = (file: number) => join(place.project, `shelf-${file}.js`);
  const reading = (file: number) =>
    agent === claudeCode ? calls("Read", { file_path: pathOf(file) }) : agent.shell(`cat ${pathOf(file)}`);
  const files = Array.from({ length: FILES }, (_, file) => file);
  for (const file of files) place.write(`project/shelf-${file}.js`, sourceOf(file));
  await wrap(agent.start("Read every shelf."), [agent.shell("ls"), ...files.map(reading)]);
  const beforeFold = asked.main.length;
  const original = resultsIn(asked.main[2])[1] ?? "";

  const restoring: Move = (request) => agent.readOutput({ handle: foldedHandleIn(request) });
  const editing = calls("Edit", { file_path: pathOf(1), old_string: "price_1_7 =", new_string: "cost_1_7 =" });
  const { summary } = await wrap(agent.resume("Now rename one."), [
    agent === claudeCode ? editing : agent.shell("ls"),
    restoring,
  ]);
  await wrap(agent.resume("Thanks."));

  const after = asked.main.slice(beforeFold);
  expect(fake.refusals).toEqual([]);
  expect(summary.stepsFolded).toBeGreaterThan(4);
  expect(after[0]?.raw).not.toContain("price_1_60");
  // The last request came from a new process.
  expectAppendOnly(after);
  const [atFold = 0, next = 0, later = 0] = after.map(({ usage }) => usage?.cacheRead);
  expect([next > atFold, later >= next]).toEqual([true, true]);
  const restored = resultsIn(after[2]).at(-1);
  expect(original).toContain("price_0_60");
  expect(restored).toContain(original);
  expect(restored).toContain(pathOf(0));
  if (agent === claudeCode) expect(readFileSync(pathOf(1), "utf8")).toContain("cost_1_7 =");
});
