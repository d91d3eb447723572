import { trailing } from "./loops/trailing.js";
import { type Monitor, quiet, scoreCount } from "./monitor.js";

const NEEDED = 4;

/** Fires when several steps in a row share no word with the task, and the agent has not said why. */
export const silentTopicDrift: Monitor = {
  name: "silent_topic_drift",
  assess({ steps }) {
    const telling = steps.filter(({ onTask }) => onTask !== undefined);
    const away = trailing(telling, ({ onTask }) => !onTask);
    const last = away.at(-1);
    if (!last || last !== steps.at(-1) || away.some((step) => step.announcesDetour)) return quiet;
    // With no step on the task to compare them with, bare calls may only be using the project's own words for it.
    if (away.length === telling.length && away.some(({ summary }) => summary === "")) return quiet;
    const evidence = away.map((step) => step.actions[0] ?? step);
    return {
      score: scoreCount(away.length, NEEDED),
      advice: `Your last ${away.length} steps mention nothing from the task, most recently "${evidence.at(-1)?.summary}", and you have not said how they serve it.`,
      evidence,
    };
  },
};
