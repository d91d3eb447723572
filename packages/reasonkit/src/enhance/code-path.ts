import { messageOf } from "@rb/types/internal";
import { ConfigurationError } from "../errors.js";
import { codeBlocks } from "../replies/code-blocks.js";
import { type FoundCode, findCode } from "../replies/find-code.js";
import type { TestHook } from "./enhance-options.js";
import { type Checked, improve } from "./improve.js";
import { review } from "./review.js";
import type { Run } from "./run.js";
import { TASKS } from "./tasks.js";
import type { Ending } from "./trace.js";

const CUT_SHORT = "The code stops before its end.";

export async function codePath(run: Run, pastedCode = codeBlocks(run.request).length > 0): Promise<Ending> {
  const { testHook, maxCycles } = run.settings;
  const check = async (code: string): Promise<Checked> => {
    run.codeVersions.push(code);
    if (testHook) return test(run, testHook, code);
    return { text: code, issues: (await review(run, "verify", TASKS.verify, { code }))?.issues };
  };

  const pasted = pastedCode ? findCode(run.request) : undefined;
  if (pasted?.others) run.note("The prompt has several blocks of code. Only the main one is worked on.");
  const draft = pasted ?? codeIn(run, "generate", await run.writeOrThrow("generate", TASKS.generateCode));
  const cutShort = !pasted && !draft.closed;
  if (cutShort) run.codeVersions.push(draft.code);
  const first = cutShort ? { text: draft.code, issues: [CUT_SHORT], broken: true } : await check(draft.code);

  return improve(run, first, {
    // A model's review of the first version uses up a cycle, but there is always room for one fix.
    rounds: testHook ? maxCycles : Math.max(1, maxCycles - 1),
    checkedBy: testHook ? "tests" : "model",
    check,
    async revise(code, issues) {
      const outcome = await run.write("fix", TASKS.fix, { code, issues });
      if ("failure" in outcome) return void run.noteFailure("fix", outcome);
      // Tests can tell prose from code in a language that `findCode` does not know. A weak reviewer cannot.
      if (!testHook && !findCode(outcome.text)) return void run.note("The fix reply has nothing that reads as code.");
      const fixed = codeIn(run, "fix", outcome.text, code);
      return fixed.closed ? fixed.code : undefined;
    },
  });
}

function codeIn(run: Run, stage: string, reply: string, previous?: string): FoundCode {
  const found = findCode(reply, previous);
  if (!found) run.note(`The ${stage} reply has nothing that reads as code, so all of it was checked.`);
  else if (!found.closed) run.note(`The ${stage} reply was cut short.`);
  else if (found.others > 0) run.note(`The ${stage} reply has several blocks of code. Only the main one was taken.`);
  return found ?? { code: reply.trim(), language: "", closed: true, others: 0 };
}

async function test(run: Run, testHook: TestHook, code: string): Promise<Checked> {
  let found: unknown;
  try {
    found = await run.bounded("test", () => testHook(code));
  } catch (error) {
    run.settings.signal?.throwIfAborted();
    const issues = [`The tests could not run: ${messageOf(error)}`];
    run.note(`testHook failed, so this version counts as broken: ${messageOf(error)}`);
    run.reviews.push(issues);
    return { text: code, issues, broken: true };
  }
  if (!Array.isArray(found)) throw new ConfigurationError("testHook must return a list of issues, empty if none.");
  const issues = found.map(messageOf);
  run.reviews.push(issues);
  // Test runners report a file that does not parse as one failure, which would beat two real ones.
  const broken = issues.length === 1 && /\b(?:Syntax|Indentation)Error\b/.test(issues.join());
  return { text: code, issues, broken };
}
