import type { ToolMessage } from "@rb/types";

interface Part {
  readonly type?: string;
}

interface TextPart extends Part {
  readonly text: string;
}

const isText = (part: Part): part is TextPart =>
  (part.type === "text" || part.type === "input_text" || part.type === "output_text") &&
  typeof (part as TextPart).text === "string";

const isCited = (part: Part): boolean =>
  ("citations" in part && Array.isArray(part.citations) && part.citations.length > 0) ||
  ("annotations" in part && Array.isArray(part.annotations) && part.annotations.length > 0);

/**
 * The text of a content that is a string or a list of parts. It is `locked` when one new text could not stand for it:
 * where something else lies between its texts, or a citation points into one.
 */
export function readTextParts(
  content: string | readonly Part[] | null | undefined,
): Pick<ToolMessage, "text" | "locked" | "hasOtherContent"> {
  if (typeof content === "string" || !content) return { text: content ?? "" };
  const texts = content.filter(isText);
  const span = content.findLastIndex(isText) - content.findIndex(isText) + 1;
  return {
    text: texts.map((part) => part.text).join("\n"),
    ...((span !== texts.length || texts.some(isCited)) && { locked: true }),
    ...(texts.length < content.length && { hasOtherContent: true }),
  };
}

/**
 * `content` with `text` in place of its text. The last text part's other fields, and all other parts, stay. A list
 * with no text gains a part of `type`.
 */
export function replaceTextParts<Own extends Part>(
  content: string | readonly Own[] | null | undefined,
  text: string,
  type = "text",
): string | Own[] {
  if (typeof content === "string" || !content) return text;
  const last = content.findLastIndex(isText);
  if (last < 0) return [...content, { type, text } as Part as Own];
  return content.flatMap((part, index) => (index === last ? { ...part, text } : isText(part) ? [] : part));
}
