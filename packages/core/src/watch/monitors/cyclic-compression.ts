import { sketchOverlap } from "../memory/digest-thought.js";
import { type Monitor, quiet, scoreCount } from "./monitor.js";

const SAME_WORDING = 0.7;
const NEEDED = 3;

/** Fires when the agent keeps restating the same account of where things stand. */
export const cyclicCompression: Monitor = {
  name: "cyclic_compression",
  detectsLoop: true,
  assess({ latest, steps }) {
    const { sketch } = latest;
    if (!sketch) return quiet;
    const restated = steps.filter((step) => step.sketch && sketchOverlap(step.sketch, sketch) >= SAME_WORDING);
    // The same words over each item of a list are a routine, as long as every item brings something new.
    const advancing = restated
      .slice(1)
      .every(({ actions }) =>
        actions.some(({ result }) => result && !result.failure && !result.stale && !result.empty),
      );
    if (advancing) return quiet;
    return {
      score: scoreCount(restated.length, NEEDED),
      advice: `You have set out nearly the same reasoning ${restated.length} times ("${latest.summary}") without getting past it.`,
      evidence: restated,
    };
  },
};
