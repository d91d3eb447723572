import { excerpt } from "../memory/excerpt.js";
import { repeatsOf } from "../monitors/loops/repeated-call.js";
import { repeatedFailure } from "../monitors/loops/repeated-failure.js";
import { type Monitor, quiet } from "../monitors/monitor.js";
import { declaresDone } from "../monitors/verification-skip.js";

const REPEATS = 3;
const UNTESTED_EDITS = 3;
const INSTALLED = /(?:^|[\\/])(?:site-packages|dist-packages|node_modules)[\\/]/;

/** Rules for an agent that must change code and make tests pass, in order of precedence. */
export const codeReviewRules = (requiredTests: readonly string[], maxToolCalls = 50): Monitor[] => [
  { name: "repeated_error", detectsLoop: true, assess: (run) => repeatedFailure(run, REPEATS) },
  {
    name: "loop",
    detectsLoop: true,
    assess({ actions, latest }) {
      const last = actions.at(-1);
      const repeats = last?.call === latest.call ? repeatsOf(last, actions).filter(({ key }) => key === last.key) : [];
      if (repeats.length < REPEATS) return quiet;
      return {
        score: 1,
        advice: `"${last?.summary}" has run ${repeats.length} times with the same result and no new edit in between.`,
        evidence: repeats,
      };
    },
  },
  {
    name: "budget_90",
    assess: ({ toolCalls, latest }) =>
      toolCalls < maxToolCalls * 0.9
        ? quiet
        : {
            score: 1,
            advice: `You have used ${toolCalls} tool calls of a budget of ${maxToolCalls}.`,
            evidence: latest.actions,
          },
  },
  {
    name: "edited_site_packages",
    assess({ lastEdit, latest }) {
      const path = lastEdit?.call === latest.call && lastEdit.paths.find((edited) => INSTALLED.test(edited));
      if (!path) return quiet;
      return {
        score: 1,
        advice: `You changed "${excerpt(path, 120)}", which belongs to an installed package. That change is not part of the project.`,
        evidence: [lastEdit],
      };
    },
  },
  {
    name: "edit_without_test",
    assess({ uncheckedEdit, lastEdit: lastChange, untestedEdits, latest }) {
      const lastEdit = uncheckedEdit ?? lastChange;
      if (!lastEdit || untestedEdits < (declaresDone(latest) ? 1 : UNTESTED_EDITS)) return quiet;
      const edits = untestedEdits === 1 ? "your edit" : `your last ${untestedEdits} edits, most recently`;
      return { score: 1, advice: `Nothing has been run to test ${edits} "${lastEdit.summary}".`, evidence: [lastEdit] };
    },
  },
  {
    name: "budget_50_no_edits",
    assess: ({ toolCalls, lastEdit, latest }) =>
      lastEdit || toolCalls < maxToolCalls / 2
        ? quiet
        : {
            score: 1,
            advice: `${toolCalls} of ${maxToolCalls} tool calls are spent, and no code has been changed yet.`,
            evidence: latest.actions,
          },
  },
  {
    name: "missed_fail_to_pass",
    assess({ testsOwed, lastEdit, latest }) {
      const checking = declaresDone(latest) || latest.actions.some(({ kind }) => kind === "test");
      if (!lastEdit || testsOwed.length === 0 || !checking) return quiet;
      const named = testsOwed.slice(0, 3).map((index) => `"${excerpt(requiredTests[index] ?? "", 120)}"`);
      const more = testsOwed.length > named.length ? ` and ${testsOwed.length - named.length} more` : "";
      return {
        score: 1,
        advice: `These tests must pass, and have not been run since your last edit: ${named.join(", ")}${more}.`,
        evidence: [lastEdit],
      };
    },
  },
];
