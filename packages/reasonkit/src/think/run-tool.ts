import { messageOf } from "@rb/types/internal";
import type { JsonObject } from "../replies/json-objects.js";
import { artifactSpec } from "./artifact.js";
import type { Step, ThinkTool } from "./protocol-schema.js";
import { SourceCheck } from "./sources/source-check.js";
import { CallFailure, type ThinkRun } from "./think-run.js";

/** Runs a tool's steps until one fails. Returns false if the rest of the chain cannot run either. */
export async function runTool(run: ThinkRun, id: string, { steps }: ThinkTool, pass: number): Promise<boolean> {
  const check = new SourceCheck(run);
  const earlier = run.data.get(id);
  const found: JsonObject = {};
  const keep = (artifact: JsonObject) => run.data.set(id, Object.assign(found, artifact));

  async function perform(step: Step, stage: string): Promise<JsonObject> {
    const { action, prompt = "" } = step;
    if (action === "gather_sources") return check.gather(stage, pass > 1);
    if (action === "weigh_sources") return check.weigh(stage, prompt);
    const counted = action === "triangulate" ? check.triangulate() : undefined;
    if (counted) keep(counted);
    // With no evidence, the model has nothing new to answer from.
    if (counted?.verdict === "insufficient_sources") return counted;
    const spec = artifactSpec(step.output, step === steps.at(-1));
    const { artifact, problem } = await run.askFor(stage, spec, prompt, run.findings);
    if (!artifact) throw new Error(`the reply did not fit after one repair: ${problem}`);
    return { ...artifact, ...counted };
  }

  for (const step of steps) {
    const step_id = `${id}${pass > 1 ? `#${pass}` : ""}.${step.id}`;
    const started = performance.now();
    const timed = () => ({ step_id, duration_ms: Math.round(performance.now() - started) });
    try {
      run.options.signal?.throwIfAborted();
      const { confidence: reported, ...output } = await perform(step, step_id);
      const { answer, ...artifact } = output;
      const confidence = typeof reported === "number" ? reported : null;
      keep(artifact);
      if (typeof answer === "string") Object.assign(run, { answer, confidence });
      run.steps.push({ ...timed(), success: true, output, confidence, error: null });
    } catch (cause) {
      // Half of a second pass must not replace the first, and with it a verdict.
      if (earlier) run.data.set(id, earlier);
      const aborted = run.options.signal?.aborted;
      const error = aborted ? "the run was aborted" : messageOf(cause);
      run.steps.push({ ...timed(), success: false, output: null, confidence: null, error });
      return !(aborted || cause instanceof CallFailure);
    }
  }
  return true;
}
