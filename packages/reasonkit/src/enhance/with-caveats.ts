import { bullets } from "../calls/compose-prompt.js";

/** Ends an answer with what the run knows to be unsettled. No model writes this part, so none can leave it out. */
export function withCaveats(answer: string, caveats: readonly string[], questions: readonly string[]): string {
  const section = (title: string, items: readonly string[]) => (items.length > 0 ? `${title}:\n${bullets(items)}` : "");
  const sections = [section("Caveats", caveats), section("Open questions", questions)].filter(Boolean);
  return sections.length > 0 ? [answer.trimEnd(), ...sections].filter(Boolean).join("\n\n") : answer;
}
