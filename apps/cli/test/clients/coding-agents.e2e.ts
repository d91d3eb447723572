import { expectAppendOnly, handleIn, notesIn, resultsIn } from "@rb/testing";
import { describe, expect, test } from "vitest";
import { claudeCode, codex, geminiCli, openCode } from "./coding-agents.js";
import { FAILING, LOG, SUB_TASK, stage, usageOf } from "./wrapped.js";

describe.each([claudeCode, codex, openCode, geminiCli])("$program", (agent) => {
  test("does a job, resumes it and compacts it", async () => {
    const { place, fake, asked, wrap, runs } = await stage(agent);
    const { stdout } = await wrap(agent.start("Fix the build."), [
      agent.shell("node build.js"),
      (request) => agent.readOutput({ handle: handleIn(resultsIn(request)[0]) }),
      ...Array(4).fill(agent.shell(FAILING)),
      ...agent.subAgent(SUB_TASK),
    ]);
    expect(stdout.trim()).toBe("Done.");
    const [shortened = "", restored] = resultsIn(asked.main[2]);
    expect(shortened.length).toBeLessThan(LOG.length / 2);
    expect(restored).toContain(LOG);
    expect(notesIn(asked.main.at(-1)).join()).toContain("You are repeating yourself");

    await wrap(agent.resume("Anything else?"));
    // Gemini CLI lists its own skills in whatever order they loaded, which differs from process to process.
    const isSteady = (part: string) => agent !== geminiCli || !part.includes("skill-creator");
    expectAppendOnly(asked.main.map((request) => ({ ...request, prompt: request.prompt.filter(isSteady) })));
    expect(fake.refusals).toEqual([]);
    expect(await runs()).toMatchObject([
      { task: expect.stringMatching(/^"?Fix the build/), stepCount: asked.main.length, usage: usageOf(asked.main) },
      { stepCount: asked.sub.length, usage: usageOf(asked.sub) },
    ]);

    await wrap(agent.compact(place));
    // OpenCode writes its history into one text of its own.
    if (agent !== openCode) expect(resultsIn(asked.compaction[0])[0]).toBe(shortened);
    if (agent === claudeCode) await wrap(agent.resume("Go on."));
    expect(asked.main.at(-1)?.raw).toContain("The build lacks left-pad.");
    expect(asked.main.at(-1)?.raw).not.toContain("node build.js");
    // Claude Code keeps a signed reply behind its summary, which is refused without rb too.
    expect(fake.refusals).toHaveLength(agent === claudeCode ? 1 : 0);
  });

  test("goes on without rb, and then under it again", async () => {
    const { place, env, fake, asked, wrap, run, rb } = await stage(agent);
    Object.assign(env, { CLAUDE_CODE_GATEWAY_HINT_HEADERS: "1" });
    await wrap(agent.start("Fix the build."), [agent.shell("node build.js")]);
    const alone = await run(place.program(agent.program), agent.resume("Go on."));
    // Claude Code answers the refusal by dropping its thinking.
    expect(fake.refusals).toHaveLength(agent === claudeCode ? 1 : 0);
    expect([alone.code, alone.stdout.trim()]).toEqual([0, "Done."]);
    expect(resultsIn(asked.main.at(-1))[0]).toContain(LOG);
    const back = await rb(["wrap", place.program(agent.program), ...agent.resume("And now?")]);
    expect([back.code, back.stdout.trim()]).toEqual([0, "Done."]);
  });

  test("stops at its cost limit, says why, and does not ask again", async () => {
    const { place, fake, moves, rb } = await stage(agent);
    moves.push(agent.shell("ls"), agent.shell("ls"));
    const { stdout, stderr } = await rb([
      "wrap",
      "--json",
      "--max-cost",
      "0.001",
      place.program(agent.program),
      ...agent.start("Look."),
    ]);
    expect(stdout + stderr).toContain("raise --max-cost");
    expect(fake.requests.filter((request) => agent.kindOf(request) === "main")).toHaveLength(1);
    expect(JSON.parse(stderr.trimEnd().split("\n").at(-1) ?? "").refused).toBe(1);
  });
});
