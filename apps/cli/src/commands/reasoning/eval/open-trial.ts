import { compare } from "@rb/reasonkit";
import { askPlain } from "@rb/reasonkit/internal";
import { judge } from "./judge.js";
import { type Bench, byArm, caughtSomething, type Trial } from "./trial.js";

export async function openTrial(bench: Bench, prompt: string, seed: string): Promise<Trial> {
  const { model, options } = bench;
  const { baselineAnswer, reasonkitAnswer, trace } = await compare(model, prompt, options);

  // The same number of calls: all but one draw plain answers, the baseline among them, and the last chooses.
  const samples = [baselineAnswer];
  while (samples.length < trace.callCount - 1) samples.push(await askPlain(model, prompt, options));
  const choose =
    "Below are a request and candidate answers to it. Reply with the full text of the best one, and nothing else.\n" +
    JSON.stringify({ request: prompt, candidates: samples }, null, 1);
  const answers = {
    plain: baselineAnswer,
    enhanced: reasonkitAnswer,
    resampled: await askPlain(model, choose, options),
  };

  const { criteria, error } = await judge(bench, prompt, answers, seed);
  return {
    kind: "open",
    prompt,
    answers,
    calls: { plain: 1, enhanced: trace.callCount, resampled: samples.length + 1 },
    scores: criteria ? byArm((arm) => Object.values(criteria[arm]).reduce((sum, score) => sum + score)) : null,
    criteria,
    caught: caughtSomething(trace),
    notes: error ? [...trace.notes, error] : trace.notes,
  };
}
