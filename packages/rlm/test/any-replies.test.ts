import { rlm } from "@rb/rlm";
import fc from "fast-check";
import { expect, it } from "vitest";

// For a long search, set FUZZ_RUNS and FUZZ_SEED.
const fuzz = { numRuns: Number(process.env.FUZZ_RUNS ?? 200), seed: Number(process.env.FUZZ_SEED ?? 1) };
const NO_ANSWER = "The model gave no final answer in 1 turns (maxIterations).";

const answerTo = (reply: string): Promise<string | undefined> =>
  rlm(() => reply, { maxIterations: 1 })("q", "text").catch((error: Error) => {
    expect(error).toMatchObject({ name: "RbError", message: NO_ANSWER });
    return undefined;
  });

const textOf = (...pieces: string[]) =>
  fc.array(fc.oneof(fc.constantFrom(...pieces), fc.string({ maxLength: 4 }))).map((parts) => parts.join(""));

it("any reply gives an answer that it holds, or a named error", { timeout: 0 }, async () => {
  const noise = textOf(
    ...'FINAL( \nFINAL( ( ) )\n \n \r\n ``` \n```\n ~~~ ```py\n <think> </think> " ** [E1] 😀'.split(" "),
  );
  const property = fc.asyncProperty(noise, async (reply) => {
    const answer = await answerTo(reply);
    if (answer === undefined) return;
    expect(answer.trim()).not.toBe("");
    expect(reply.replaceAll("\r\n", "\n")).toContain(answer);
  });
  await fc.assert(property, fuzz);
});

it("any reply that is cut off gives its whole answer or none", { timeout: 0 }, async () => {
  const part = fc.constantFrom("word", "f(x)", "(a (b)\nc)", "42.", "\n", "\n```js\ng()\n```\n", "语", '"so"');
  const answers = fc.array(part).map((parts) => `It is ${parts.join(" ")} end`);
  const property = fc.asyncProperty(answers, fc.nat(), async (answer, cut) => {
    const reply = `I looked (twice).\nFINAL(${answer})`;
    expect(await answerTo(`${reply}\nDone (at last).`)).toBe(answer);
    expect(await answerTo(reply.slice(0, cut % reply.length).replaceAll("```js", "```text"))).toBeUndefined();
  });
  await fc.assert(property, fuzz);
});

it.each(["```js\n", "FINAL(\n", "FINAL(a)\n", "(", ") ", "`", " ", "<think>", "```\nFINAL(\n```\n"])(
  "reads a reply of 100,000 times %j",
  async (unit) => expect(await answerTo(`FINAL(b)\nFINAL(${unit.repeat(100_000)}x`)).toBeUndefined(),
);
