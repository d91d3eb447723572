import { RbError } from "@rb/types";

/** A file, or one run in it, cannot be read. The message gives the cause without the file's name. */
export class TranscriptError extends RbError {
  override name = "TranscriptError";
}

/** The file is past one of the stated limits, so reading it stops at once. */
export class LimitError extends TranscriptError {}

/** The file is sound, as far as it was read, but holds nothing or something else. */
export class NoTranscriptError extends TranscriptError {}

export class UnknownFormatError extends NoTranscriptError {
  constructor() {
    super(
      "not a known transcript format (known: Claude Code, Codex, Gemini CLI, OpenCode, pi, mini-swe-agent v1 and v2, " +
        "SWE-agent, OpenHands, ATIF, OpenAI chat, Anthropic, AI SDK and LangChain messages, one run a line)",
    );
  }
}
