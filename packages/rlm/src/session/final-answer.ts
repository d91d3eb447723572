import type { Session } from "./session.js";

const MAX_ANSWER_CHARS = 1_000_000;

interface Claim {
  readonly answer?: string;
  readonly variable?: string;
  readonly citations?: readonly string[];
}

/** The answer that a claim stands for. Throws if it names no variable, or cites what the contexts do not say. */
export async function finalAnswer(session: Session, claim: Claim, signal?: AbortSignal): Promise<string> {
  if (Boolean(claim.answer?.trim()) === Boolean(claim.variable)) throw new Error("Give either answer or variable.");
  const word = claim.answer?.trim() ?? "";
  // Either may be meant: "yes" can be the answer, or a variable that counts the yeses.
  if (session.hasVariable(word)) {
    throw new Error(
      `"${word}" is the name of a variable. For its value, answer with the variable instead of text. For the word itself, write "${word}."`,
    );
  }
  // Only written answers are read for labels. A variable holds data, in which "[E501]" may be a linter's code.
  const inline = claim.answer?.match(/(?<![\w`])\[E\d+\]/g) ?? [];
  for (const label of [...inline, ...(claim.citations ?? [])]) checkCitation(session, label);
  if (!claim.variable) return claim.answer as string;
  const { text, cut } = await session.readVariable(claim.variable, MAX_ANSWER_CHARS, signal);
  if (cut) throw new Error(`An answer holds at most ${MAX_ANSWER_CHARS} characters.`);
  return text;
}

function checkCitation({ notebook, contexts }: Session, label: string): void {
  const entry = notebook.evidence.find(({ id }) => `E${id}` === label.replace(/^\[|\]$/g, ""));
  if (!entry) {
    throw new Error(`${label} is not in the evidence; see get_evidence. If it is no citation, put it in backticks.`);
  }
  if (!contexts.has(entry.contextId) || !contexts.get(entry.contextId).text.includes(entry.snippet)) {
    throw new Error(`The text of ${label} is no longer in context "${entry.contextId}". Search again.`);
  }
}
