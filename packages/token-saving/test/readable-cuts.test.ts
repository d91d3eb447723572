import { makeReadOutputTool } from "@rb/token-saving";
import { describe, expect, it } from "vitest";
import { lines, passingLog, Run, sourceCode, word } from "./run.js";

const chatter = (chars: number): string => "step ok; ".repeat(chars / 9);
const ERROR = "TypeError: cannot read the total of an empty cart";

describe("one huge line", () => {
  it.each([20_000, 2_000_000])(
    "keeps an error from the middle of %i characters, and counts the rest",
    async (chars) => {
      const line = `${chatter(chars / 2)}${ERROR} ${chatter(chars / 2)}`;
      const [sent = ""] = (await new Run().step("./build.sh", line)).split("\n");
      expect(sent).toContain(ERROR);
      expect(sent.length).toBeLessThan(3500);
      const restored = sent.replace(/\[… (\d+) chars cut …\]/g, (_, count) => "x".repeat(Number(count)));
      expect(restored.length).toBe(line.length);
    },
  );

  it("stays for its error when it stands deep in a log", async () => {
    const log = [passingLog(300), `${chatter(3000)}${ERROR} ${chatter(3000)}`, passingLog(300)].join("\n");
    expect(await new Run().step("pytest", log)).toContain(ERROR);
  });

  it("can be searched with read_output", async () => {
    const run = new Run();
    const sent = await run.step("./build.sh", `${chatter(900_000)}order 4711 shipped ${chatter(900_000)}`);
    const handle = /read_output (\w+)/.exec(sent)?.[1];
    const found = await makeReadOutputTool(() => run.messages).run({ handle, match: "ORDER 4711" });
    expect(found).toMatch(/^1:\[… to character 899700 …\].{300}order 4711 shipped.{292}\[… to the end …\]$/);
  });
});

describe("shortened code", () => {
  const diffOf = (name: string): string =>
    `diff --git a/${name}.py b/${name}.py\n${sourceCode(10, name).replace(/^/gm, "+")}`;

  it("keeps what a tool says ahead of a diff, and the name of each file", async () => {
    const advice = lines(6, (n) => `${n + 1}. If you changed a test, then put it back the way that it was before.`);
    const names = ["cart", "order", "stock"];
    const text = [advice, ...names.map(diffOf)].join("\n");
    const sent = await new Run().step({ name: "submit", input: {} }, text);
    expect(sent.length).toBeLessThan(text.length / 2);
    expect(sent).toContain(advice);
    for (const name of names) expect(sent).toContain(`diff --git a/${name}.py`);
  });

  it("drops the padding of line numbers, and none of the indentation", async () => {
    const numbered = sourceCode(40)
      .split("\n")
      .map((line, n) => `${String(n + 1).padStart(6)}\t${line}`);
    expect(await new Run().step("cat -n app.py", numbered.join("\n"))).toContain("\n2\t    value = combine(");
  });

  it("keeps the indentation of hits that share a file", async () => {
    const hits = lines(200, (n) => `src/big.py:    retry(${word(n)})`);
    expect(await new Run().step("grep -r retry src", hits)).toContain("src/big.py:\n    retry(b)\n    retry(c)");
  });

  it.each([
    [1, false],
    [12, true],
  ])("shows a few lines that the agent asks for again after %i calls: %s", async (calls, isWhole) => {
    const run = new Run({ mode: "append-only" });
    const passage = sourceCode(1);
    await run.step("cat app.py", sourceCode(4));
    await run.idle(calls);
    expect((await run.step("sed -n '1,10p' app.py", passage)) === passage).toBe(isWhole);
  });
});
