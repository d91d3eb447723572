import { ModelCallError } from "../errors.js";
import { codeBlocks } from "../replies/code-blocks.js";
import { type JsonObject, jsonObjects } from "../replies/json-objects.js";
import { asText, textList } from "../replies/text-list.js";
import type { Run } from "./run.js";
import { TASKS } from "./tasks.js";
import { type Findings, MODES, type Mode } from "./trace.js";

export interface Classification {
  mode: Mode;
  findings: Findings;
  /** Undefined where the classifier did not say. */
  pastedCode?: boolean;
  needsClarification: boolean;
}

const WANTS_CODE = /\b(?:write|implement|fix|debug|refactor)\b.{0,60}\b(?:function|class|script|method|code|query)\b/is;
const WANTS_ADVICE = /\b(?:should (?:i|we)|how (?:do|can) (?:i|we)|advice|recommend|decide|plan for|or should)\b/i;

const modeOf = (reply: JsonObject) => MODES.find((mode) => mode === asText(reply.mode).toLowerCase());
const flag = (value: unknown) =>
  typeof value === "boolean" || typeof value === "string" ? /^(?:true|yes)$/i.test(String(value)) : undefined;

/** An error here ends the run, as it most often means a wrong key or address. An unreadable reply does not. */
export async function classify(run: Run): Promise<Classification> {
  const prompt = run.prompt(TASKS.classify);
  const outcome = await run.ask(run.fn, "classify", prompt, 1);
  if ("failure" in outcome && outcome.failure === "error") {
    throw new ModelCallError("classify", outcome.cause, run.trace());
  }
  const objects = "text" in outcome ? jsonObjects(outcome.text, prompt) : [];
  const reply = objects.findLast(modeOf) ?? objects.at(-1) ?? {};
  const mode = run.settings.mode ?? modeOf(reply) ?? guessMode(run);
  if (!modeOf(reply)) {
    const why = run.calls.length === 0 ? "maxCalls left no call to classify" : "The classification could not be read";
    run.note(
      `${why}, so ${run.settings.mode ? "the run has no findings" : `${mode} mode is a guess from the prompt`}.`,
    );
  }
  const questions = textList(reply.questions).slice(0, 2);
  return {
    mode,
    findings: { goal: textList(reply.goal)[0] ?? "", assumptions: textList(reply.assumptions).slice(0, 3), questions },
    pastedCode: flag(reply.pasted_code),
    needsClarification: !run.settings.mode && questions.length > 0 && flag(reply.needs_clarification) === true,
  };
}

function guessMode({ request, settings }: Run): Mode {
  const wantsProse = /^\s*(?:explain|describe|summari[sz]e|what does)\b/i.test(request);
  if (settings.testHook || (!wantsProse && (codeBlocks(request).length > 0 || WANTS_CODE.test(request)))) return "code";
  return WANTS_ADVICE.test(request) ? "decision" : "direct";
}
