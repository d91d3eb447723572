import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expectAppendOnly, resultsIn } from "@rb/testing";
import { expect, onTestFinished, test } from "vitest";
import { RB_BIN } from "../run-rb.js";
import { calls, claudeCode } from "./coding-agents.js";
import { LOG, SUB_TASK, stage } from "./wrapped.js";

const { start, resume, shell } = claudeCode;
const BUILD = [shell("node build.js"), shell("ls")];

test("the finish check sends it back once, through its Stop hook", async () => {
  const { place, fake, asked, wrap } = await stage(claudeCode);
  place.write("project/total.js", "export const total = 4;\n");
  const file_path = join(place.project, "total.js");
  const claim = { text: "Fixed. All tests pass." };
  const moves = [
    calls("Read", { file_path }),
    calls("Edit", { file_path, old_string: "4", new_string: "3" }),
    claim,
    claim,
  ];
  await wrap(start("Make the tests pass."), moves, ["--finish-check"]);

  expect(fake.refusals).toEqual([]);
  expect(asked.main).toHaveLength(4);
  const told = asked.main[3]?.messages.slice(asked.main[2]?.messages.length).map(({ text }) => text);
  expect(told?.join()).toMatch(/Stop hook.*\[REASONBLOCKS\]/s);
});

test("a forked session and a forked sub-agent send their parent's prefix", async () => {
  const { fake, asked, wrap, runs, env } = await stage(claudeCode);
  Object.assign(env, { CLAUDE_CODE_FORK_SUBAGENT: "1" });
  await wrap(start("Fix the build."), BUILD);
  await wrap(
    ["--fork-session", ...resume("Go on.")],
    [calls("Agent", { description: "Count", prompt: SUB_TASK, subagent_type: "fork" })],
  );

  expect(fake.refusals).toEqual([]);
  expectAppendOnly(asked.main);
  expect(resultsIn(asked.sub[0])[0]).toBe(resultsIn(asked.main[1])[0]);
  expect(await runs()).toHaveLength(3);
});

test("a conversation begun without rb goes on under it", async () => {
  const { place, fake, asked, moves, run, rb } = await stage(claudeCode);
  moves.push(...BUILD);
  await run(place.program("claude"), start("Fix the build."));
  const under = await rb(["wrap", place.program("claude"), ...resume("Go on.")]);
  expect(fake.refusals).toEqual([]);
  expectAppendOnly(asked.main);
  expect(under).toMatchObject({ code: 0, stdout: "Done.\n" });
});

test("in shadow mode it gets no tool and no change, and its other commands work", async () => {
  const { place, asked, wrap, rb } = await stage(claudeCode);
  const { summary } = await wrap(start("Fix the build."), BUILD, ["--shadow"]);
  expect(resultsIn(asked.main.at(-1))[0]).toBe(LOG);
  expect(asked.main.at(-1)?.raw).not.toMatch(/read_output|REASONBLOCKS/);
  expect(summary.savedUsd).toBeGreaterThan(0);
  expect(await rb(["wrap", place.program("claude"), "mcp", "list"])).toMatchObject({ code: 0 });
});

test("an interactive session has the terminal to itself", async () => {
  const { place, env, fake, asked, moves, run, runs } = await stage(claudeCode);
  place.write(".claude.json", {
    hasCompletedOnboarding: true,
    customApiKeyResponses: { approved: [env.ANTHROPIC_API_KEY.slice(-20)] },
    projects: { [place.project]: { hasTrustDialogAccepted: true } },
  });
  const tmux = (...args: string[]) => run(place.program("tmux"), ["-S", join(place.home, "tmux"), ...args]);
  const screen = async () => (await tmux("capture-pane", "-p", "-J", "-S", "-200")).stdout;
  const sees = (text: string | RegExp) => expect.poll(screen, { timeout: 60_000, interval: 300 }).toMatch(text);
  async function types(text: string) {
    await tmux("send-keys", "-l", text);
    await sees(text.slice(-20));
    await tmux("send-keys", "Enter");
  }
  await tmux("new-session", "-d", "-x", "140", "-y", "50", "HISTFILE= bash --norc");
  onTestFinished(async () => void spawnSync(place.program("tmux"), ["-S", join(place.home, "tmux"), "kill-server"]));

  moves.push(
    ...BUILD,
    { text: "It lacks a module." },
    { text: "Never seen.", delayMs: 120_000 },
    { text: "Still here." },
  );
  await types(`node ${RB_BIN} wrap claude --permission-mode default --allowedTools Bash`);
  await sees("for shortcuts");
  await types("Fix the build.");
  await sees("It lacks a module.");
  await types("Think for long.");
  await expect.poll(() => moves.length, { timeout: 60_000 }).toBe(1);
  await tmux("send-keys", "C-c");
  await sees(/─\n❯\sThink for long/);
  await tmux("send-keys", "C-z");
  await sees(/Stopped|suspended/);
  await types("fg");
  await expect
    .poll(async () => (await tmux("display", "-p", "#{pane_current_command}")).stdout, { timeout: 60_000 })
    .toBe("node\n");
  await sees(/─\n❯\sThink for long.*\n─+\n.*mode on.*\s*$/);
  await types(" Are you there?");
  await sees("Still here.");
  expect(await screen()).not.toMatch(/^rb:/m);
  await types("/exit");
  await sees(/^rb: \d+ calls cost .*Resume with/ms);

  expect(await screen()).not.toContain("Problem");
  expect(fake.refusals).toEqual([]);
  expect(resultsIn(asked.main.at(-1))[0]?.length).toBeLessThan(LOG.length / 2);
  expect(await runs()).toMatchObject([{ stepCount: 4 }]);
});
