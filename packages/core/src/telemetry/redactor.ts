import { clipMiddle, maskSecrets } from "@rb/text";
import { MAX_STEP_TEXT_CHARS } from "@rb/types";

/** Makes a text fit to leave the agent: masked, and within `maxChars`. */
export type Redactor = (text: string, maxChars?: number) => string;

/** The first cut keeps this much more than the second, so that a secret which it splits is then cut away. */
const MARGIN_CHARS = 8000;

export function makeRedactor(
  redact: "all" | ((text: string) => string) | undefined,
  onError: (error: unknown) => void,
): Redactor {
  if (redact === "all") return () => "";
  return (text, maxChars = MAX_STEP_TEXT_CHARS) => {
    try {
      const masked = maskSecrets(clipMiddle(text, maxChars + MARGIN_CHARS));
      return clipMiddle(redact ? redact(masked) : masked, maxChars).toWellFormed();
    } catch (error) {
      onError(error);
      return "";
    }
  };
}
