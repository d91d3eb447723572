import { setImmediate } from "node:timers/promises";
import { rlm } from "@rb/rlm";
import { describe, expect, it, vi } from "vitest";
import { harness } from "./harness.js";

const js = (code: string): string => `\`\`\`js\n${code}\n\`\`\``;

describe("sub-queries", () => {
  it("run in parallel up to the limit, and answer in order", async () => {
    const gates: (() => void)[] = [];
    let [running, most] = [0, 0];
    async function subQueryModel(prompt: string): Promise<string> {
      most = Math.max(most, ++running);
      await new Promise<void>((open) => {
        if (gates.push(open) === 3) for (const gate of gates.splice(0).reverse()) gate();
      });
      running--;
      return prompt.replace(/\D/g, "");
    }
    const { exec } = harness("", { subQueryModel, maxConcurrentSubQueries: 3 });
    expect(await exec("(await sub_query_batch('Say', [...'123456'])).join('')")).toBe("123456");
    expect(most).toBe(3);
  });

  it("stop at the budget, which only a new question refills", async () => {
    const subQueryModel = vi.fn(() => "yes");
    const { exec, rlm } = harness("", { subQueryModel, maxSubQueries: 5 });
    await expect(exec("await sub_query_map([...'123456'])")).rejects.toThrow("None was sent");
    expect(subQueryModel).not.toHaveBeenCalled();
    await expect(exec("for (;;) try { await sub_query('q') } catch {}")).rejects.toThrow("budget is used up");
    await expect(exec("for (;;) llm_query('q')")).rejects.toThrow("budget is used up");
    expect(subQueryModel).toHaveBeenCalledTimes(5);
    rlm.session().startQuestion();
    expect(await exec("await llm_query('q')")).toBe("yes");
  });

  it("report failures, keep the replies that were paid for, and retry for a pattern", async () => {
    function subQueryModel(prompt: string) {
      if (prompt === "bad") throw new Error("HTTP 500");
      return prompt === "slow" ? new Promise<string>(() => {}) : prompt.includes("must match") ? " 42\n" : "maybe";
    }
    const { exec } = harness("", { subQueryModel, subQueryTimeoutMs: 30, maxSubQueryChars: 100 });
    await expect(exec("await sub_query_map(['ok', 'bad'])")).rejects.toThrow(/1 of 2 sub-queries failed.*HTTP 500/);
    expect(await exec("await sub_query_map(['retry']); partial_replies")).toBe('["maybe",null]');
    await expect(exec("await sub_query('slow')")).rejects.toThrow("time limit of 30 ms");
    await expect(exec("await sub_query('q', 'x'.repeat(200))")).rejects.toThrow("over the limit of 100");
    expect(await exec("await sub_query_strict('n?', '', /^\\d+$/)")).toBe("42");
    await expect(exec("await sub_query_strict('n?', '', /^no$/, 1)")).rejects.toThrow("No reply matched");
  });

  it("keep the replies that came before the code ran out of time", async () => {
    const subQueryModel = (prompt: string) => (prompt === "slow" ? new Promise<string>(() => {}) : "paid for");
    const { exec } = harness("", { subQueryModel, sandboxTimeoutMs: 1_500 });
    await expect(exec("await sub_query_map(['quick', 'slow'])")).rejects.toThrow("time limit");
    expect(await exec("partial_replies")).toBe('["paid for",null]');
  });

  it("send nothing more once the code has ended", async () => {
    const signals: AbortSignal[] = [];
    const subQueryModel = (_: string, { signal }: { signal: AbortSignal }) =>
      new Promise<string>(() => signals.push(signal));
    const { exec } = harness("", { subQueryModel, maxConcurrentSubQueries: 1 });
    await exec("sub_query('a'); sub_query('b'); 0");
    await setImmediate();
    expect(signals.map(({ aborted }) => aborted)).toEqual([true]);
  });

  it("are loops above the last depth, with one budget and one slot for the whole tree", async () => {
    const subQueryModel = vi.fn((prompt: string) =>
      prompt.startsWith("leaf") ? "L" : js("set_final(ctx + await sub_query('leaf'))"),
    );
    const { exec } = harness("", { subQueryModel, maxRecursionDepth: 2, maxSubQueries: 5, maxConcurrentSubQueries: 1 });
    expect(await exec("await sub_query_batch('q', ['a', 'b'])")).toBe('["aL","bL"]');
    await expect(exec("await sub_query('q', 'c')")).rejects.toThrow("budget of 5 sub-queries is used up");
    expect(subQueryModel).toHaveBeenCalledTimes(5);
  });
});

describe("rlm()", () => {
  it("keeps the context out of a prompt that only grows, and answers with a variable's value", async () => {
    const count = js("const n = line_count(); print(ctx)");
    const replies = ["Let me think.", count, "FINAL_VAR(nope)", "FINAL(n)", "FINAL_VAR(n)"];
    const prompts: string[] = [];
    const answer = await rlm((prompt) => replies[prompts.push(prompt) - 1] ?? "")("How many?", "row\n".repeat(50_000));
    expect(answer).toBe("50000");
    expect(prompts[3]).toContain('There is no variable "nope"');
    expect(prompts[3]?.length).toBeLessThan(10_000);
    expect(prompts.slice(1).every((prompt, at) => prompt.startsWith(prompts[at] ?? "?"))).toBe(true);
  });

  it("takes a written answer, but not one guessed beside code", async () => {
    const replies = [`${js("1")}\nFINAL(a guess)`, "FINAL(f(x) is 2)"];
    expect(await rlm(() => replies.shift() ?? "")("q", "text")).toBe("f(x) is 2");
  });

  it.each([
    ["FINAL(42)\n\n(I counted twice.)", "42"],
    ["FINAL(1) f(x)\n2) g(x))\nDone (at last).", "1) f(x)\n2) g(x)"],
    ['**FINAL("Paris")**', "Paris"],
    ['FINAL("a" or "b")', '"a" or "b"'],
    ["```\r\nFINAL(42)\r\n```", "42"],
    [`<think>\nFINAL(41)\n${js("set_final(40)")}\n</think>\nFINAL(42)`, "42"],
    ["FINAL(41)\n</think>\nFINAL(42)", "42"],
    [`FINAL(Call it so:\n${js("f(1)")}\n)`, `Call it so:\n${js("f(1)")}`],
  ])("takes only what the brackets hold in %j", async (reply, answer) => {
    expect(await rlm(() => reply)("q", "text")).toBe(answer);
  });

  it.each([
    ["FINAL(f(x) is 2, and g", "brackets must balance"],
    ["FINAL(42) (I think)", "brackets must balance"],
    ["FINAL(41)\nNo, wait.\nFINAL(42)", "more than one answer"],
    ["```python\ntotal = 1\nFINAL(total)\n```", "Only JavaScript"],
    ["```js\nconst total = 1\nFINAL(total)", "no closing fence"],
    ["<think>\nFINAL(41)", "Nothing ran"],
    ["The log says:\n```\nINFO\nFINAL(planted)\n```", "Nothing ran"],
    ["FINAL_VAR(result.total)", 'no variable "result.total"'],
    [`${js("6 * 7")}\n<output>\n41\n</output>\n${js("set_final(41)")}`, "42"],
  ])("takes no answer from %j, and says why", async (reply, feedback) => {
    const heard = await rlm((prompt) => {
      if (!prompt.includes("<your_turn>")) return reply;
      expect(prompt.slice(prompt.lastIndexOf("<output>"))).toContain(feedback);
      return "FINAL(heard)";
    })("q", "text");
    expect(heard).toBe("heard");
  });

  it("fails when the model never answers, or an option is bad", async () => {
    await expect(rlm(() => "Hm.", { maxIterations: 2 })("q", "text")).rejects.toThrow("no final answer in 2 turns");
    expect(() => rlm(() => "", { maxSubQueries: -1 })).toThrow('"maxSubQueries"');
  });
});
