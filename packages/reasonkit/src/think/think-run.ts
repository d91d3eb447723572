import { messageOf } from "@rb/types/internal";
import type { ModelFunction } from "../calls/call-options.js";
import { Caller } from "../calls/caller.js";
import { composePrompt, type Material } from "../calls/compose-prompt.js";
import type { JsonObject } from "../replies/json-objects.js";
import type { ArtifactSpec, Reading } from "./artifact.js";
import type { LoadedSource } from "./sources/load-sources.js";
import type { ThinkOptions } from "./think-options.js";
import type { ThinkStep } from "./think-result.js";

/** The model could not be reached, or the budget is spent. Later steps would fare no better. */
export class CallFailure extends Error {}

/** The state of one call to `think`. */
export class ThinkRun extends Caller {
  readonly steps: ThinkStep[] = [];
  readonly data = new Map<string, JsonObject>();
  answer: string | null = null;
  confidence: number | null = null;

  constructor(
    readonly fn: ModelFunction,
    readonly query: string,
    readonly sources: LoadedSource[],
    readonly options: ThinkOptions,
  ) {
    super(options);
  }

  /** What the steps so far have found. */
  get findings(): Material {
    const found = [...this.data].filter(([, artifact]) => Object.keys(artifact).length > 0);
    const labelled = found.map(([tool, artifact]) => [
      `findings_${tool.replaceAll("-", "_")}`,
      JSON.stringify(artifact),
    ]);
    return { ...Object.fromEntries(labelled), answer_so_far: this.answer ?? undefined };
  }

  /** Asks for an artifact, and once more, with the reason, if the reply does not fit. */
  async askFor(stage: string, spec: ArtifactSpec, task: string, material: Material): Promise<Reading> {
    const attempt = async (extra: Material, repair = "") => {
      const everything = { question: this.query, ...material, ...extra };
      const prompt = composePrompt(everything, `${task}${repair}\n${spec.instructions}`);
      const outcome = await this.ask(this.fn, stage, prompt);
      if ("text" in outcome) return { reply: outcome.text, reading: spec.read(outcome.text, prompt) };
      if (outcome.failure === "blank") return { reply: "", reading: { problem: messageOf(outcome.cause) } };
      throw new CallFailure(messageOf(outcome.cause), { cause: outcome.cause });
    };
    const { reply, reading } = await attempt({});
    if (!reading.problem) return reading;
    this.note(`The ${stage} reply needed repair: ${reading.problem}.`);
    const repaired = await attempt({ rejected_reply: reply }, `\nYour last reply was rejected: ${reading.problem}.`);
    return repaired.reading.artifact || !reading.artifact ? repaired.reading : reading;
  }
}
