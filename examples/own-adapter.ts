// An adapter for a made-up framework, whose model is a function from a list of turns to the next one.
//
//   npx tsx examples/own-adapter.ts
import {
  type AssistantMessage,
  Driver,
  type Plan,
  ReasonBlocks,
  type RunOptions,
  type TranscriptMessage,
} from "@rb/core";

type Reply = { from: "model"; text: string; calls: { id: string; name: string; input: unknown }[] };
type Turn = Reply | { from: "user"; text: string } | { from: "tool"; text: string; callId: string };
type Model = (turns: Turn[]) => Promise<Reply>;

const viewReply = ({ text, calls }: Reply): AssistantMessage => ({ role: "assistant", text, toolCalls: calls });

function viewTurn(turn: Turn): TranscriptMessage {
  if (turn.from === "model") return viewReply(turn);
  return turn.from === "tool"
    ? { role: "tool", callId: turn.callId, text: turn.text }
    : { role: "user", text: turn.text };
}

function applyPlan(turns: Turn[], { results, notes, leftOut = [] }: Plan): Turn[] {
  return turns.flatMap((turn, at) => {
    if (leftOut.includes(at)) return [];
    const text = results.find(({ index }) => index === at)?.text ?? turn.text;
    const added = notes.filter(({ after }) => after === at).map((note): Turn => ({ from: "user", text: note.text }));
    return [{ ...turn, text }, ...added];
  });
}

function steer(rb: ReasonBlocks, model: Model, run?: RunOptions) {
  const driver = new Driver(rb, { framework: "made-up", ...run });
  const steered: Model = async (request) => {
    const { answer, end } = await driver.send({
      request,
      view: (turns) => ({
        transcript: { messages: turns.map(viewTurn), canFold: true },
        apply: (plan) => applyPlan(turns, plan),
      }),
      send: model,
    });
    await end(() => ({ reply: viewReply(answer) }));
    return answer;
  };
  return driver.expose(steered, driver.tools);
}

// A scripted model that runs the same failing test until it is told something.
const model = steer(new ReasonBlocks(), async (turns) =>
  turns.length > 2 && turns.at(-1)?.from === "user"
    ? { from: "model", text: "I will try another way.", calls: [] }
    : { from: "model", text: "", calls: [{ id: `c${turns.length}`, name: "bash", input: { command: "pytest" } }] },
);

const history: Turn[] = [{ from: "user", text: "Make the tests pass." }];
while (history.at(-1)?.from !== "model") {
  const reply = await model(history);
  const text = "FAILED test_parse.py::test_name - KeyError: 'name'";
  history.push(reply, ...reply.calls.map(({ id }): Turn => ({ from: "tool", callId: id, text })));
}
for (const { step, injectionSources } of model.stepLog) console.log(step, injectionSources.join(" "));
