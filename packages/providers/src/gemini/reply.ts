import { RbError } from "@rb/types";
import { throwIfError } from "../errors.js";
import type { ModelReply } from "../format.js";
import { isObject } from "../json/shapes.js";
import type { Assembler } from "../stream-reader.js";
import { geminiUsage } from "../usage.js";
import { type Content, listOf, type Part } from "./request.js";
import { viewReply } from "./view.js";

interface Answer {
  readonly responseId?: string;
  readonly modelVersion?: string;
  readonly candidates?: readonly {
    readonly index?: number;
    readonly content?: Content;
    readonly finishReason?: string;
  }[];
  /** All that comes back for a prompt that was blocked. */
  readonly promptFeedback?: { readonly blockReason?: string };
  readonly usageMetadata?: unknown;
}

const firstCandidate = ({ candidates }: Answer) => candidates?.find(({ index }) => !index);

export function readReply(body: unknown): ModelReply {
  throwIfError(body);
  const answer: Answer = isObject(body) ? body : {};
  if (!Array.isArray(answer.candidates) && !answer.promptFeedback)
    throw new RbError('This is not a Gemini answer: it has no "candidates".');
  return {
    reply: viewReply(listOf(firstCandidate(answer)?.content?.parts)),
    usage: geminiUsage(answer.usageMetadata),
    modelId: answer.modelVersion,
    responseId: answer.responseId,
  };
}

export function assembleReply(): Assembler<Answer> {
  const parts: Part[] = [];
  let latest: Answer = {};
  let finished = false;
  return {
    add(chunk) {
      const candidate = firstCandidate(chunk);
      parts.push(...listOf(candidate?.content?.parts));
      latest = { ...latest, ...chunk };
      finished ||= Boolean(candidate?.finishReason ?? chunk.promptFeedback?.blockReason);
      // The stream has no closing event, and the counts can follow the finish reason.
      return false;
    },
    reply: () => (finished ? readReply({ ...latest, candidates: [{ content: { parts } }] }) : undefined),
  };
}
