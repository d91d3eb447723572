type Final = { answer: string } | { variable: string };

/** What a reply asks for. */
export interface Reply {
  readonly code: string[];
  readonly final?: Final;
  /** What the model should hear of a part that was not acted on. With one, there is no `final`. */
  readonly problem?: string;
}

const THINKING = /^\s*<(think|thinking)>[\s\S]*?(?:<\/\1>|$)/i;
const FENCE = /^(`{3,}|~{3,}) ?([\w+#-]*)[^`~]{0,100}$/;
const RUNS = /^(?:js|javascript|repl)$/i;
const OTHER_CODE = /^(?:py|python3?|ts|typescript)$/i;
const FINAL = /^[*`]{0,2}FINAL(_VAR)?\(/;
/** A model that goes on past its turn makes up the output of its code. */
const NEXT_TURN = /^(?:<\/your_turn>|<output>)/;

const PROBLEMS = {
  openBlock: "Your last block of code has no closing fence, so it did not run.",
  language: "Only JavaScript runs, in ```js blocks.",
  openFinal:
    "FINAL( was not read: its brackets must balance, and the last must end its line. Or use set_final in code.",
  twoFinals: "You gave more than one answer. Give one.",
  guess: "FINAL was not taken, as you wrote it before you saw this output.",
};

/** Reads a reply in one pass. Whatever could be read in two ways gives a problem, and no answer. */
export function readReply(reply: string): Reply {
  const all = reply.replace(THINKING, "").split(/\r?\n/);
  // Some chat templates open the thinking themselves, so that the reply holds only its end.
  const lines = all.slice(all.indexOf("</think>") + 1);
  const code: string[] = [];
  const finals: Final[] = [];
  let problem: string | undefined;
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at]?.trim() ?? "";
    if (NEXT_TURN.test(line)) break;
    const [, fence, language = ""] = FENCE.exec(line) ?? [];
    if (fence) {
      const start = at + 1;
      do at++;
      while (at < lines.length && !closes(lines[at] ?? "", fence));
      const body = lines.slice(start, at).join("\n");
      if (at === lines.length) problem ??= PROBLEMS.openBlock;
      else if (RUNS.test(language)) code.push(body);
      else if (OTHER_CODE.test(language)) problem ??= PROBLEMS.language;
      else if (FINAL.test(body.trim())) finals.push(...finalIn(body));
    } else if (FINAL.test(line) && !problem) {
      const found = finalAt(lines, at);
      if (found) finals.push(found.final);
      else problem = PROBLEMS.openFinal;
      at = found?.lastLine ?? at;
    }
  }
  const [final] = finals;
  if (new Set(finals.map((each) => JSON.stringify(each))).size > 1) problem ??= PROBLEMS.twoFinals;
  if (final && "answer" in final && code.length > 0) problem ??= PROBLEMS.guess;
  return problem ? { code, problem } : { code, final };
}

const closes = (line: string, fence: string): boolean => line.trim().startsWith(fence) && /^[`~]+$/.test(line.trim());

const unquoted = (text: string): string => (/^(?:"[^"]*"|'[^']*'|`[^`]*`)$/.test(text) ? text.slice(1, -1) : text);

/** The answer of a plain block that holds nothing else. */
function finalIn(block: string): Final[] {
  const lines = block.trim().split("\n");
  const found = finalAt(lines, 0);
  return found?.lastLine === lines.length - 1 ? [found.final] : [];
}

/** The `FINAL(` on a line: up to the first line that ends by balancing it, so that later remarks stay out. */
function finalAt(lines: readonly string[], firstLine: number): { final: Final; lastLine: number } | undefined {
  let depth = 0;
  for (let at = firstLine; at < lines.length; at++) {
    const line = lines[at] ?? "";
    for (const { 0: bracket, 1: endsLine, index } of line.matchAll(/\)([.*`\s]*)$|[()]/g)) {
      depth += bracket === "(" ? 1 : -1;
      if (depth === 0 && endsLine !== undefined) {
        const whole = [...lines.slice(firstLine, at), line.slice(0, index)].join("\n");
        const text = unquoted(whole.slice(whole.indexOf("(") + 1).trim());
        return { final: FINAL.exec(whole.trim())?.[1] ? { variable: text } : { answer: text }, lastLine: at };
      }
      // A bracket that never opened, as in "1) first", is text.
      depth = Math.max(depth, 1);
    }
  }
  return undefined;
}
