import { harnessFacts } from "@rb/text/internal";
import type { TranscriptMessage } from "@rb/types";

const PREAMBLES = harnessFacts("preamble");

/** The user's first request, without what a coding agent puts ahead of it. */
export function taskIn(messages: readonly TranscriptMessage[]): string | undefined {
  const prompts = messages.filter(({ role }) => role === "user").map(({ text }) => text);
  for (const prompt of prompts) {
    const request = PREAMBLES.reduce((text, preamble) => text.replace(preamble, ""), prompt);
    if (request.trim()) return request;
  }
  return prompts[0];
}
