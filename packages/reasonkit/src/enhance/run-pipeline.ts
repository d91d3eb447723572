import { setImmediate as nextTurn } from "node:timers/promises";
import type { ModelReply } from "../calls/call-options.js";
import { AbortError } from "../errors.js";
import { classify } from "./classify.js";
import { codePath } from "./code-path.js";
import { decisionPath } from "./decision-path.js";
import { directPath } from "./direct-path.js";
import type { EnhanceSettings } from "./enhance-options.js";
import { readRequest } from "./read-request.js";
import { Run } from "./run.js";
import { TASKS } from "./tasks.js";
import type { Ending, EnhanceResult } from "./trace.js";
import { withCaveats } from "./with-caveats.js";

export async function runPipeline<Input>(
  fn: (input: Input) => ModelReply,
  input: Input,
  settings: EnhanceSettings,
): Promise<EnhanceResult> {
  const { text, earlierText, withText } = readRequest(input);
  const run = new Run((prompt) => fn(withText(prompt)), text, settings, earlierText);
  try {
    const { mode, findings, pastedCode, needsClarification } = await classify(run);
    run.mode = mode;
    run.findings = findings;
    if (settings.testHook && mode !== "code") run.note(`testHook was not used, as the prompt took ${mode} mode.`);
    const paths = { decision: decisionPath, direct: directPath, code: () => codePath(run, pastedCode) };
    const ending = await (needsClarification ? clarify : paths[mode])(run);
    return { ...ending, mode, trace: run.trace(ending.stoppedReason) };
  } catch (error) {
    if (!settings.signal?.aborted) throw error;
    // Approaches are drafted together. Let the others record their end before the trace is handed over.
    await nextTurn();
    throw new AbortError(settings.signal.reason, run.trace());
  }
}

async function clarify(run: Run): Promise<Ending> {
  const outcome = await run.write("clarify", TASKS.clarify);
  if ("failure" in outcome) run.noteFailure("clarify", outcome);
  const answer = withCaveats("text" in outcome ? outcome.text : "", [], run.findings.questions);
  return { answer, stoppedReason: "needs_clarification", openIssues: [] };
}
