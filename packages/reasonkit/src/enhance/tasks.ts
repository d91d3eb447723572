// What each stage asks of the model. `Run.prompt` sets the request and the material before it.

const TO_THE_ASKER =
  "Write to the person who asked, in their language and in any format that they asked for. Do not mention drafts or reviews.";
const NO_NEW_FIGURES =
  "Use no number, price, date, study or quotation that the material lacks. Where one would help, say how to find it.";
const DEEPEN = "Give the reason for each step, what would change the advice, and the first thing to do.";
const ONE_BLOCK =
  "Reply with the complete code in one fenced block, with no tests and no usage example. If the code itself holds ```, fence it with ````.";
const ONLY_JSON = "Reply with one JSON object and nothing else. Keep its keys in English.";
const DEFECTS_ONLY = "Style and length are not defects. If you find no defect, leave the list empty.";

const ANGLES = [
  "the most direct way to the goal",
  "the way that loses least if the assumptions are wrong",
  "a way that questions how the request frames the problem",
  "the cheapest experiment that would settle the matter",
  "the way that looks best some years from now",
];

export const TASKS = {
  classify: `Do not answer the request yet. Sort it, and say what lies behind it.
- mode: "code" if it wants code written to a concrete description, or pasted code fixed or changed; "decision" if it wants advice or a plan, or is vague; "direct" for a plain question or any other task.
- pasted_code: true if it holds the code to be worked on.
- assumptions: at most 3 things that it takes for granted and that may be false. Often there are none.
- questions: at most 2 things that you would ask first, if their answers would change yours.
- needs_clarification: true only if nothing useful can be said before those are answered.
Write the texts in the language of the request. ${ONLY_JSON}
{"mode": "<one of the three>", "goal": "<what the person wants to achieve>", "pasted_code": false, "assumptions": [], "questions": [], "needs_clarification": false}`,

  clarify: `The request cannot be settled until the open questions are answered. Say briefly what holds either way, and what depends on them. The questions will be listed after your reply. ${TO_THE_ASKER}`,

  answer: `Answer the request. If it rests on something false, say so first. ${TO_THE_ASKER}`,

  refine: `Check the draft against the request. Is it true and complete, and does it lean on a doubtful assumption? ${DEFECTS_ONLY} Otherwise also write the corrected answer in full, in the language of the request. ${ONLY_JSON}
{"issues": ["<one defect>"], "answer": "<the corrected answer, if there are defects>"}`,

  approach: (index: number) =>
    `Answer the request with one recommendation and its reasons. Others are drafting other approaches. Yours is number ${index + 1}: look for ${ANGLES[index % ANGLES.length]}. Invent no figures. ${TO_THE_ASKER}`,

  critiqueApproaches: `Choose the approach that serves the request best. Then list the defects of that one: false or unsupported claims, ignored constraints, missed risks, and anything vital that only another approach has. ${DEFECTS_ONLY} ${ONLY_JSON}
{"best": "<its number>", "issues": ["<one defect>"]}`,

  critique: `List the defects of the draft as an answer to the request: false or unsupported claims, ignored constraints and missed risks. ${DEFECTS_ONLY} ${ONLY_JSON}
{"issues": ["<one defect>"]}`,

  merge: (deepen: boolean) =>
    `Rewrite the draft as one answer that resolves the issues. Take from other approaches, if any are given, whatever they do better. ${deepen ? `${DEEPEN} ` : ""}${NO_NEW_FIGURES} ${TO_THE_ASKER}`,

  deepen: `Write the final form of the draft, and keep its recommendation. ${DEEPEN} ${NO_NEW_FIGURES} Caveats and open questions will be listed after your reply. ${TO_THE_ASKER}`,

  generateCode: `Write the code that the request asks for, with the names that it gives. Handle the edge cases. ${ONE_BLOCK}`,

  verify: `Check the code against the request. Trace it on an ordinary input and on the edge cases. List each way in which it fails or falls short of the request, with an input that shows it. ${DEFECTS_ONLY} ${ONLY_JSON}
{"issues": ["<one defect>"]}`,

  fix: `Change the code so that it meets the request and the issues are gone. Leave alone what works. ${ONE_BLOCK}`,

  askAgain: "An earlier reply to this could not be read. Send only the JSON object, complete, and keep it short.",
};
