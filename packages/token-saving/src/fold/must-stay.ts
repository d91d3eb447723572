import { anyHarness, callsInScript, harnessTools } from "@rb/text/internal";
import { isRepeatable } from "../calls/action-of.js";
import type { Exchange, Step } from "./steps.js";

const BRIEFING_TOOLS = harnessTools("briefingTools");
const TODO_TOOLS = harnessTools("todoTools");
const INSTRUCTION_FILE = /(?:^|\/)(?:SKILL|AGENTS|CLAUDE|GEMINI|PLAN)\.md$|\/(?:skills|plans)\/.*\.md$/i;
const userSpeaks = anyHarness("userSpeaks");

const usesTool = ({ call }: Exchange, names: ReadonlySet<string>): boolean =>
  names.has(call.name) || callsInScript(call.name, call.input).some(({ name }) => names.has(name));

const briefings = new WeakMap<Exchange, boolean>();

/** Whether a result told the agent what to do: a skill, a plan, a sub-agent's report or the user's own words. */
function isBriefing(exchange: Exchange): boolean {
  const { action, result } = exchange;
  const is =
    briefings.get(exchange) ??
    (usesTool(exchange, BRIEFING_TOOLS) ||
      userSpeaks(result.text) ||
      action.parts.some(({ kind, paths }) => kind !== "search" && paths.some((path) => INSTRUCTION_FILE.test(path))));
  briefings.set(exchange, is);
  return is;
}

export interface StayRules {
  readonly canRestore: boolean;
  readonly excludeTools: ReadonlySet<string>;
  readonly turnStart: number;
}

/** The steps that are never folded, however old they are. */
export function stepsThatMustStay(steps: readonly Step[], rules: StayRules): Step[] {
  const { canRestore, excludeTools, turnStart } = rules;
  // Claude wants the turn in progress to open with its thinking.
  const thought = steps.find(({ start, reply }) => start >= turnStart && reply.hasSignedThinking);
  const todoList = steps.findLast(({ exchanges }) => exchanges.some((exchange) => usesTool(exchange, TODO_TOOLS)));
  const stays = (exchange: Exchange): boolean => {
    const { call, result, action } = exchange;
    // `read_output` gives back only text.
    if (result.locked || result.hasOtherContent || excludeTools.has(call.name)) return true;
    return isBriefing(exchange) || (!canRestore && !isRepeatable(call, action));
  };
  return steps.filter((step) => {
    const { reply, exchanges } = step;
    return step === todoList || step === thought || reply.hasOtherContent || reply.suspended || exchanges.some(stays);
  });
}
