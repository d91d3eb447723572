import { compare } from "@rb/reasonkit";
import { askPlain, extractCode } from "@rb/reasonkit/internal";
import { failedCases } from "./failed-cases.js";
import type { CodeTask } from "./tasks.js";
import { ARMS, type Bench, byArm, caughtSomething, type Trial } from "./trial.js";

export async function codeTrial({ model, options }: Bench, task: CodeTask): Promise<Trial> {
  const prompt = `Write the JavaScript function ${task.function}, with no imports. ${task.prompt}`;
  const testHook = (code: string) => failedCases(code, task.function, task.visible, options.signal);
  const { baselineAnswer, reasonkitAnswer, trace } = await compare(model, prompt, {
    ...options,
    testHook,
    mode: "code",
  });

  // The same number of calls, and the same visible tests to choose by.
  const plain = extractCode(baselineAnswer);
  let best = { code: plain, failures: (await testHook(plain)).length };
  for (let calls = 1; calls < trace.callCount; calls++) {
    const code = extractCode(await askPlain(model, prompt, options));
    const failures = (await testHook(code)).length;
    if (failures < best.failures) best = { code, failures };
  }

  const answers = { plain, enhanced: reasonkitAnswer, resampled: best.code };
  const scores = byArm(() => 0);
  for (const arm of ARMS) {
    const failures = await failedCases(answers[arm], task.function, task.hidden, options.signal);
    if (failures.length === 0) scores[arm] = 1;
  }
  const calls = { plain: 1, enhanced: trace.callCount, resampled: trace.callCount };
  return { kind: "code", prompt, answers, calls, scores, caught: caughtSomething(trace), notes: trace.notes };
}
