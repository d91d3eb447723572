import { sprawl } from "../monitors/late-sprawl.js";
import { repeatedCall } from "../monitors/loops/repeated-call.js";
import { trailing } from "../monitors/loops/trailing.js";
import { type Monitor, quiet } from "../monitors/monitor.js";
import { declaresDone, verificationSkip } from "../monitors/verification-skip.js";

const IDLE_REPLIES = 2;
const TAIL_STEPS = 4;

/** Rules for any agent that uses tools, in order of precedence. */
export const generalRules = (maxToolCalls = 30): Monitor[] => [
  { name: "loop", detectsLoop: true, assess: repeatedCall },
  verificationSkip,
  { name: "sprawl", assess: (run) => (run.toolCalls < maxToolCalls / 2 ? quiet : sprawl(run)) },
  {
    name: "idle_reply",
    assess({ steps }) {
      const idle = trailing(steps, (step) => step.actions.length === 0 && !declaresDone(step));
      if (idle.length < IDLE_REPLIES) return quiet;
      return {
        score: 1,
        advice: `Your last ${idle.length} replies took no action, and the task is still open.`,
        evidence: idle,
      };
    },
  },
  {
    name: "low_novelty_tail",
    detectsLoop: true,
    assess({ steps, toolCalls }) {
      const tail = trailing(
        steps,
        ({ actions }) =>
          actions.length > 0 &&
          actions.every(({ kind, result }) => result?.stale || (kind === "search" && result?.empty)),
      );
      if (toolCalls < maxToolCalls * 0.6 || tail.length < TAIL_STEPS) return quiet;
      return {
        score: 1,
        advice: `${toolCalls} of about ${maxToolCalls} tool calls are spent, and your last ${tail.length} steps brought nothing new.`,
        evidence: tail.flatMap(({ actions }) => actions.slice(0, 1)),
      };
    },
  },
];
