import { ConfigurationError, listProtocols, makeThinkTool, type ThinkOptions, think } from "@rb/reasonkit";
import { describe, expect, test } from "vitest";
import { never, type Script, scripted } from "./scripted.js";

const QUESTION = "Should we add a cache?";

const replies = (confidence: number | string): Script => ({
  "gigathink.find_angles": { dimensions: ["cost", "speed", "risk", "staff", "time"] },
  "gigathink.explore": { perspectives: [{ Angle: "cost", View: "cheap" }] },
  "gigathink.synthesise": { themes: ["measure"], insights: [], answer: "giga", confidence },
  "laserlogic.extract_claims": { conclusion: "add it", premises: "it is slow", hidden_premises: ["None"] },
  "laserlogic.check_validity": { validity: "Invalid", reasoning: "may be images" },
  "laserlogic.find_fallacies": { fallacies: [], answer: "laser", confidence },
  "bedrock.decompose": { decomposition: ["why slow?", "how fresh?"] },
  "bedrock.find_axioms": { axioms: ["reads cost time"] },
  "bedrock.rebuild": { reconstruction: "so measure", gaps: [], answer: "bedrock", confidence },
  "brutalhonesty.steelman": { strengths: ["simple"] },
  "brutalhonesty.attack": { flaws: ["stale data"] },
  "brutalhonesty.judge": { verdict: "needs work", critical_fix: "profile", answer: "brutal", confidence },
});

async function run(script: Script, options: ThinkOptions) {
  const model = scripted(script);
  const result = await think(model.fn, QUESTION, options);
  return { ...model, result, tools: [...new Set(result.steps.map(({ step_id }) => step_id.split(".")[0]))].join(" ") };
}

describe("think", () => {
  test.each([
    ["quick", 0.7, "gigathink laserlogic", 6, true],
    ["quick", 0.69, "gigathink laserlogic", 6, false],
    [undefined, 0.9, "gigathink laserlogic proofguard", 6, true],
    ["balanced", 0.8, "gigathink laserlogic bedrock proofguard", 9, true],
    ["deep", 0.85, "gigathink laserlogic bedrock proofguard", 9, true],
    ["deep", 0.84, "gigathink laserlogic bedrock proofguard brutalhonesty", 12, false],
    ["scientific", 0.85, "gigathink bedrock proofguard", 6, true],
    ["paranoid", 0.95, "gigathink laserlogic bedrock proofguard brutalhonesty", 12, true],
    ["paranoid", 0.94, "gigathink laserlogic bedrock proofguard brutalhonesty proofguard#2", 12, false],
    ["decide", 0.85, "laserlogic bedrock brutalhonesty", 9, true],
  ])("%s at confidence %d runs %s", async (profile, confidence, chain, calls, success) => {
    const { result, tools } = await run(replies(confidence), { profile });
    expect([tools, result.calls.length]).toEqual([chain, calls]);
    expect(result).toMatchObject({ protocol_id: profile ?? "balanced", success, confidence });
    for (const { prompt } of result.calls) expect(prompt).toContain(QUESTION);
    expect(JSON.parse(JSON.stringify(result))).toStrictEqual(result);
  });

  test("gives each tool's artifact, and shows it to the next", async () => {
    const { result, prompts } = await run(replies("85%"), { profile: "quick" });
    expect(result).toMatchObject({ answer: "laser", confidence: 0.85, confidence_source: "model_self_report" });
    expect(result.data.laserlogic).toMatchObject({
      premises: ["it is slow"],
      hidden_premises: [],
      validity: "invalid",
    });
    expect(prompts("laserlogic.extract_claims")[0]).toMatch(/"view":"cheap".*\ngiga\n/s);
  });

  test("repairs a reply once, with the reason", async () => {
    const good = JSON.stringify({ dimensions: [..."abcdefghijkl"] });
    const angles = [{ dimensions: ["a", "a", "a", "a", "b"] }, `<think>hm</think>Voici :\n\`\`\`json\n${good}\n\`\`\``];
    const { result, prompts } = await run({ ...replies(1), "gigathink.find_angles": angles }, { tools: ["GigaThink"] });
    expect(prompts("gigathink.find_angles")[1]).toContain("dimensions needs at least 5 different entries");
    expect(result.data.gigathink?.dimensions).toHaveLength(10);
    expect([result.success, result.notes.length]).toEqual([true, 1]);
  });

  test.each(["", "Es ist kompliziert.", '{"perspectives": [{"angle": "cost", "view": "che'])(
    "a step that fails on %j keeps what came before, and later tools still run",
    async (reply) => {
      const { result, prompts } = await run({ ...replies(1), "gigathink.explore": reply }, { profile: "quick" });
      expect(prompts("gigathink.explore")).toHaveLength(2);
      expect(result).toMatchObject({
        success: false,
        answer: "laser",
        error: expect.stringMatching(/^gigathink.explore/),
      });
      expect(result.data.gigathink?.dimensions).toHaveLength(5);
    },
  );

  test.each([8, "high", 250])("a confidence of %j is not guessed at", async (confidence) => {
    const { result } = await run(replies(confidence), { tools: ["bedrock"] });
    expect(result).toMatchObject({ confidence: null, error: expect.stringContaining("confidence must be") });
  });

  test("a time-out, an abort and a spent budget end the chain and keep its steps", async () => {
    const stop = new AbortController();
    const abort = () => {
      stop.abort();
      return never();
    };
    const cases = [
      [never, { timeoutMs: 50 }, "timed out"],
      [abort, { signal: stop.signal }, "aborted"],
      [never, { maxCalls: 3 }, "maxCalls (3)"],
    ] as const;
    for (const [reply, options, error] of cases) {
      const { result } = await run({ ...replies(0.5), "laserlogic.extract_claims": reply }, options);
      expect(result.steps.map(({ success }) => success)).toEqual([true, true, true, false]);
      expect(result).toMatchObject({ answer: "giga", error: expect.stringContaining(error) });
    }
  });

  test("makeThinkTool gives an agent the answer, the steps and the findings", async () => {
    const tool = makeThinkTool(scripted(replies(0.8)).fn);
    const output = JSON.parse(await tool.run(tool.input.parse({ query: QUESTION })));
    expect(tool.name).toBe("reasonkit_think");
    expect(output).toMatchObject({
      answer: "laser",
      confidence: 0.8,
      findings: { gigathink: { themes: ["measure"] } },
    });
    expect(output.steps).toHaveLength(6);
    await expect(tool.run({ query: QUESTION, profile: "fast" })).rejects.toThrow("Choose from quick, balanced");
  });
});

describe("protocols in YAML", () => {
  const YAML = `
tools:
  premortem:
    steps:
      - id: imagine
        prompt: Suppose that it failed.
        output:
          causes: { list: a cause, min: 1 }
profiles:
  launch:
    min_confidence: 0.6
    chain: [premortem, { tool: BedRock, if_confidence_below: 0.5 }]
`;

  test.each([YAML, YAML.replace("0.6", '"0.6"\n    description:'), `\ufeff${YAML.trim().replaceAll("\n", "\r\n")}`])(
    "define tools and profiles",
    async (protocols) => {
      const script = { "premortem.imagine": { causes: ["stale"], answer: "Careful.", confidence: 0.7 } };
      const { result, prompts } = await run(script, { protocols, profile: "launch" });
      expect(prompts("premortem.imagine")[0]).toContain("Suppose that it failed.");
      expect(result).toMatchObject({ success: true, data: { premortem: { causes: ["stale"] } } });
      expect((await listProtocols()).tools).toHaveLength(5);
    },
  );

  test.each([
    [YAML.replace("prompt:", "promt:"), '"tools.premortem.steps.0.promt": no such key'],
    [YAML.replace("BedRock", "bedrok"), 'There is no tool "bedrok"'],
    [YAML.replace("0.6", "60"), "profiles.launch.min_confidence"],
    [YAML.replace("  premortem", "\tpremortem"), "line 3"],
    ["tools: {t: {steps: [{id: s, prompt: p, output: {risk: {one_of: [low, high: bad]}}}]}}", "one_of.1"],
    ["tools: {t: {steps: [{id: s, prompt: p, output: {risks: {list: {}}}}]}}", "risks.list"],
    ["tools: {t: {steps: [{id: s, action: gather_sources, output: {a: b}}]}}", "output of its own"],
    ["version: 2", "reads version 1"],
    ["my-tools.yaml", "expected YAML text"],
  ])("name their mistake: %#", async (protocols, message) => {
    await expect(listProtocols(protocols)).rejects.toThrow(ConfigurationError);
    await expect(listProtocols(protocols)).rejects.toThrow(message);
  });
});
