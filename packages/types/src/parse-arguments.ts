/** A tool call's arguments: parsed, or the raw text when the model wrote no JSON. */
export function parseArguments(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
