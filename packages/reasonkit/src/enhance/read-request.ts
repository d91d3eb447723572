import { z } from "zod";
import { ConfigurationError, checkPrompt } from "../errors.js";

/** A message as OpenAI's, Anthropic's and the AI SDK's requests have it. */
export interface ChatMessage {
  readonly role: string;
  readonly content?: unknown;
}

interface Request<Input> {
  readonly text: string;
  /** The text of the messages before the request, for a critic, which takes only a prompt. */
  readonly earlierText?: string;
  /** What the model function gets for a stage's prompt. It has the form that the caller gave. */
  withText(prompt: string): Input;
}

const textPart = z.looseObject({ text: z.string() });
const userMessage = z.looseObject({ role: z.literal("user"), content: z.union([z.string(), z.array(z.unknown())]) });

const partsOf = (content: unknown): unknown[] => (Array.isArray(content) ? content : [{ text: content }]);
const textsIn = (content: unknown) => partsOf(content).flatMap((part) => textPart.safeParse(part).data ?? []);
const spokenIn = (message?: ChatMessage) => textsIn(message?.content).map(({ text }) => `${message?.role}: ${text}`);

/** In a list of messages, the last one is the request. All the others, and its images, go with every stage. */
export function readRequest<Input>(input: Input): Request<Input> {
  if (!Array.isArray(input)) {
    checkPrompt(input);
    return { text: String(input), withText: (prompt) => prompt as Input };
  }
  const last = userMessage.safeParse(input.at(-1)).data;
  if (!last) throw new ConfigurationError('A list of messages must end with { role: "user", content }.');
  const earlier: ChatMessage[] = input.slice(0, -1);
  const { content } = last;
  const texts = textsIn(content);
  const others = partsOf(content).filter((part) => !textPart.safeParse(part).success);
  const text = texts.map((part) => part.text).join("\n\n");
  checkPrompt(text);
  return {
    text,
    earlierText: earlier.flatMap(spokenIn).join("\n\n"),
    withText: (prompt) =>
      [
        ...earlier,
        { ...last, content: typeof content === "string" ? prompt : [...others, { ...texts[0], text: prompt }] },
      ] as Input,
  };
}
