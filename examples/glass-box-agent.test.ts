import { expect, test, vi } from "vitest";

test("the glass-box agent runs with no key, and answers from its think tool", async () => {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  process.argv = process.argv.slice(0, 2);
  await import("./glass-box-agent.js");
  const output = log.mock.calls.join("\n");
  expect(output.match(/^thinking: /gm)).toHaveLength(6);
  expect(output).toMatch(/"success":true.*"validity":"invalid".*answer: Profile a slow page first/s);
});
