import { head } from "@rb/text";
import { RbError } from "@rb/types";
import { messageOf } from "@rb/types/internal";
import { REPL_GUIDE } from "../repl-guide.js";
import { DEFAULT_CONTEXT } from "../session/contexts.js";
import { describeExecution } from "../session/describe-execution.js";
import { finalAnswer } from "../session/final-answer.js";
import type { Question, Session } from "../session/session.js";
import { readReply } from "./read-reply.js";

const PREVIEW_CHARS = 500;
const SHOWN_OUTPUT_CHARS = 4_000;

const INSTRUCTIONS = `Answer the question below about a text that is too large to show you. Work on it by writing code in \`\`\`js blocks; each is run, and you see its output on your next turn.
${REPL_GUIDE}
When you know the answer, call set_final(value) in code, or write a line FINAL(the answer), or FINAL_VAR(name) to answer with a variable's value.`;

/** Has a model write code against `context` until it answers, then closes `session`. The prompt only ever grows. */
export async function runLoop(session: Session, { query, context, model, signal }: Question): Promise<string> {
  const { maxIterations } = session.settings;
  try {
    const loaded = `${session.load(DEFAULT_CONTEXT, context)} It starts:\n${head(context, PREVIEW_CHARS)}`;
    let prompt = `${INSTRUCTIONS}\n\n${loaded}\n\nQuestion: ${query}`;
    for (let turnsLeft = maxIterations; turnsLeft > 0; turnsLeft--) {
      if (turnsLeft === 1) prompt += "\n\nThis is your last turn: give the answer.";
      const reply = await model(prompt);
      const feedback = await actOn(reply, session, signal);
      const answer = session.takeAnswer();
      if (answer !== undefined) return answer;
      prompt += `\n\n<your_turn>\n${reply}\n</your_turn>\n<output>\n${feedback}\n</output>`;
    }
    throw new RbError(`The model gave no final answer in ${maxIterations} turns (maxIterations).`);
  } finally {
    session.close();
  }
}

/** Runs a reply's code, then takes its answer, if it has one. Gives what the model should hear back. */
async function actOn(reply: string, session: Session, signal: AbortSignal): Promise<string> {
  const outputs: string[] = [];
  const { code: blocks, final, problem } = readReply(reply);
  try {
    for (const code of blocks) {
      const execution = await session.exec(DEFAULT_CONTEXT, code, signal);
      outputs.push(describeExecution(execution, Math.min(SHOWN_OUTPUT_CHARS, session.settings.maxOutputChars)));
      if (execution.error !== undefined || execution.final !== undefined) return outputs.join("\n");
    }
    if (problem) outputs.push(problem);
    if (final) session.answer = await finalAnswer(session, final, signal);
  } catch (error) {
    signal.throwIfAborted();
    outputs.push(messageOf(error));
  }
  return outputs.join("\n") || "Nothing ran. Write a ```js block, or FINAL(the answer).";
}
