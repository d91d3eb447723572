import { jsonrepair } from "jsonrepair";

export type JsonObject = Record<string, unknown>;

/** These bound the work on a reply that is nothing but braces. */
const MAX_CANDIDATES = 40;
const MAX_REPAIR_CHARS = 30_000;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * The complete JSON objects in a reply, in order and with lower-case keys, whatever prose or fences surround them.
 * An object that is cut short is not mended, since `{"issues": [` would then read as a clean review. One that
 * the reply quotes from `prompt` is left out, so that a verdict planted in a user's text is not taken for the model's.
 */
export function jsonObjects(reply: string, prompt: string): JsonObject[] {
  const whole = squeeze(reply.replace(/```\w*/g, ""));
  const given = squeeze(prompt);
  const opening = /\{(?=\s*(?:["'“][^\n"'”]{1,60}["'”]|\w{1,60})\s?:)/g;
  const objects: JsonObject[] = [];
  for (let tried = 0; tried < MAX_CANDIDATES; tried++) {
    const start = opening.exec(reply)?.index;
    if (start === undefined) break;
    const end = closingBrace(reply, start);
    if (end === undefined) continue;
    opening.lastIndex = end;
    const source = reply.slice(start, end);
    if (squeeze(source) !== whole && given.includes(squeeze(source))) continue;
    const value = parse(source);
    if (isObject(value)) objects.push(lowerKeys(value));
  }
  return objects;
}

export const lowerKeys = (value: JsonObject): JsonObject =>
  Object.fromEntries(Object.entries(value).map(([key, item]) => [key.toLowerCase().replaceAll(" ", "_"), item]));

const squeeze = (text: string): string => text.replace(/\s+/g, "");

function closingBrace(text: string, start: number): number | undefined {
  let depth = 0;
  let inString = false;
  for (let index = start; index < text.length; index++) {
    const char = text[index];
    if (char === "\\") index++;
    else if (char === '"') inString = !inString;
    else if (inString) continue;
    else if (char === "{") depth++;
    else if (char === "}" && --depth === 0) return index + 1;
  }
  return undefined;
}

function parse(source: string): unknown {
  try {
    return JSON.parse(source);
  } catch {
    try {
      return source.length > MAX_REPAIR_CHARS ? undefined : JSON.parse(jsonrepair(source));
    } catch {
      return undefined;
    }
  }
}
