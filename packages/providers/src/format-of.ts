import { anthropicFormat } from "./anthropic/anthropic-format.js";
import { chatFormat } from "./chat/chat-format.js";
import type { Format } from "./format.js";
import { geminiFormat } from "./gemini/gemini-format.js";
import { responsesFormat } from "./responses/responses-format.js";

const ENDPOINTS: readonly [RegExp, Format][] = [
  [/\/v1\/messages\/?$/, anthropicFormat],
  [/\/chat\/completions\/?$/, chatFormat],
  [/\/responses\/?$/, responsesFormat],
  [/\/[^/]+(?::|%3A)(?:streamG|g)enerateContent$/, geminiFormat],
];

/**
 * The format of the model call that is posted to a URL or path. Undefined for every other route, such as token counts.
 *
 * @example
 * formatOf("https://api.anthropic.com/v1/messages?beta=true")?.name; // "anthropic"
 */
export function formatOf(url: string): Format | undefined {
  const [path = ""] = url.split(/[?#]/, 1);
  return ENDPOINTS.find(([endpoint]) => endpoint.test(path))?.[1];
}
