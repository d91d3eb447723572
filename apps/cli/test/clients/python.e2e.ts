import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expectAppendOnly, handleIn, notesIn, resultsIn } from "@rb/testing";
import { expect, onTestFinished, test } from "vitest";
import { RB_BIN } from "../run-rb.js";
import { calls } from "./coding-agents.js";
import { FAILING, LOG, stage, usageOf } from "./wrapped.js";

const EXAMPLE = join(import.meta.dirname, "../../../../examples/python-agent.py");

const TESTS = `import unittest
class Prices(unittest.TestCase):
    def test_total(self): self.assertEqual(3, 4)
for n in range(300): setattr(Prices, f"test_shelf_{n}", lambda self: None)
`;

test.each(["openai", "anthropic"])(
  "the example with the %s package restores a log, and reports its unit and outcome",
  async (sdk) => {
    const { place, env, fake, moves, asked, run, runs } = await stage({
      program: "python",
      setUp: () => ({}),
      kindOf: () => "main",
    });
    place.write("project/test_prices.py", TESTS);
    const upstreams = ["openai", "anthropic"].flatMap((name) => ["--upstream", `${name}=${fake.url}`]);
    const proxy = spawn(process.execPath, [RB_BIN, "proxy", "--port", "0", "--json", ...upstreams], { env });
    onTestFinished(() => void proxy.kill());
    const { url } = JSON.parse((await once(createInterface(proxy.stdout), "line"))[0]);

    // This ticket falls in the arm with rb.
    moves.push(calls("run_tests", {}), (request) =>
      calls("read_output", { handle: handleIn(resultsIn(request)[0]), match: "test_shelf_150 " }),
    );
    expect(await run(place.program("python"), [EXAMPLE, sdk, "ticket-3", url])).toEqual({
      code: 0,
      stdout: "Done.\n",
      stderr: "",
    });

    expect(fake.refusals).toEqual([]);
    const [shortened, restored] = resultsIn(asked.main.at(-1));
    expect(shortened).toContain("AssertionError: 3 != 4");
    expect(shortened).not.toContain("test_shelf_150");
    expect(restored).toMatch(/^\d+:test_shelf_150 .* ok$/);
    const expected = { agentName: "test-explainer", experimentId: "rollout", arm: "on", status: "success" };
    expect(await runs()).toMatchObject([{ ...expected, usage: usageOf(asked.main) }]);
  },
);

test.each(["anthropic/claude-sonnet-5-5", "openai/gpt-5"])("mini-swe-agent does a job on %s", async (model) => {
  const { fake, asked, wrap, runs } = await stage({
    program: "mini",
    kindOf: () => "main",
    setUp: (_, { url, openaiUrl }) => ({
      ...{ ANTHROPIC_BASE_URL: url, OPENAI_BASE_URL: openaiUrl },
      ...{ MSWEA_CONFIGURED: "true", MSWEA_COST_TRACKING: "ignore_errors" },
    }),
  });
  const commands = [
    `node build.js | tail -n 200`,
    ...Array<string>(4).fill(FAILING),
    "echo COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT",
  ];
  await wrap(
    ["--yolo", "--exit-immediately", "--model", model, "--task", "Fix the build."],
    commands.map((command) => calls("bash", { command })),
  );

  expect(fake.refusals).toEqual([]);
  expectAppendOnly(asked.main);
  const [shortened = ""] = resultsIn(asked.main.at(-1));
  expect(shortened.length).toBeLessThan(LOG.length / 4);
  expect(shortened).toContain("left-pad");
  expect(shortened).not.toContain("read_output");
  expect(notesIn(asked.main.at(-1)).join()).toContain("You are repeating yourself");
  expect(await runs()).toMatchObject([{ stepCount: commands.length }]);
});
