import { harnessFacts } from "@rb/text/internal";
import type { TranscriptMessage } from "@rb/types";

const PREAMBLES = harnessFacts("preamble");

const ownWords = (prompt: string) => PREAMBLES.reduce((text, preamble) => text.replace(preamble, ""), prompt);

/** The user's first request, without what a coding agent puts ahead of it, which can change when it resumes. */
export function taskIn(messages: readonly TranscriptMessage[]): string | undefined {
  const request = messages.find(({ role, text }) => role === "user" && /\S/.test(ownWords(text)));
  return request ? ownWords(request.text) : messages.find(({ role }) => role === "user")?.text;
}
