import { think } from "@rb/reasonkit";
import { hashText } from "@rb/text/internal";
import { ARMS, type Bench, type ByArm, byArm } from "./trial.js";

const CRITERIA = ["reasoning", "accuracy", "questioning", "structure"];
const LETTERS = ["a", "b", "c"];
const SCALE = Array.from({ length: 11 }, (_, score) => score);

/** A one-step ThinkTool, which brings a checked reply and its repair. JSON is YAML. */
const JUDGE = JSON.stringify({
  tools: {
    judge: {
      steps: [
        {
          id: "score",
          prompt:
            "The question holds a request and three answers to it, a, b and c, in random order. Score each answer " +
            "from 0 to 10 for reasoning (its steps follow), accuracy (it says nothing false or invented), questioning " +
            "(it challenges what the request wrongly assumes) and structure (it is easy to act on). Length earns " +
            "nothing. As your answer, say in one sentence what set them apart.",
          output: Object.fromEntries(
            LETTERS.flatMap((letter) => CRITERIA.map((criterion) => [`${letter}_${criterion}`, { one_of: SCALE }])),
          ),
        },
      ],
    },
  },
});

/** Has the judge score the three answers without their arms' names, in an order that `seed` fixes. */
export async function judge({ judge: model, options }: Bench, request: string, answers: ByArm<string>, seed: string) {
  const order = ARMS.toSorted((a, b) => (hashText(seed + a) < hashText(seed + b) ? -1 : 1));
  const blind = Object.fromEntries(order.map((arm, index) => [LETTERS[index], answers[arm]]));
  const question = JSON.stringify({ request, ...blind }, null, 1);
  const result = await think(model, question, { ...options, tools: ["judge"], protocols: JUDGE });
  const scores = result.data.judge;
  if (!scores) return { error: result.error ?? "no scores" };
  const criteria = byArm((arm) =>
    Object.fromEntries(CRITERIA.map((name) => [name, Number(scores[`${LETTERS[order.indexOf(arm)]}_${name}`])])),
  );
  return { criteria };
}
