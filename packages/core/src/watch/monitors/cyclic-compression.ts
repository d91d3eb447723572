import { sketchOverlap } from "../memory/digest-thought.js";
import type { WatchedAction, WatchedStep } from "../memory/watched-step.js";
import { type Monitor, quiet, scoreCount } from "./monitor.js";

const SAME_WORDING = 0.7;
const NEEDED = 3;

/** Whether a step made a new call that got somewhere. The same words over each item of a list are only a routine. */
const advances = (step: WatchedStep, all: readonly WatchedAction[]): boolean =>
  step.actions.some(({ call, key, kind, result, waits }) => {
    if (!result || result.failure || result.stale || (result.empty && kind === "search")) return false;
    return (
      waits ||
      result.pending ||
      !all.some((other) => other.call < call && other.key === key && other.result?.key === result.key)
    );
  });

/** Fires when the agent keeps restating the same account of where things stand. */
export const cyclicCompression: Monitor = {
  name: "cyclic_compression",
  detectsLoop: true,
  assess({ latest, steps, actions }) {
    const { sketch } = latest;
    if (!sketch || advances(latest, actions)) return quiet;
    const restated = steps
      .filter((step) => step.sketch && sketchOverlap(step.sketch, sketch) >= SAME_WORDING)
      .filter((step, index) => index === 0 || !advances(step, actions));
    return {
      score: scoreCount(restated.length, NEEDED),
      advice: `You have set out nearly the same reasoning ${restated.length} times ("${latest.summary}") without getting past it.`,
      evidence: restated,
    };
  },
};
