import { describe, expect, it } from "vitest";
import { jsonLines, readContent, requestTexts } from "./files.js";

describe("Claude Code", () => {
  const line = (
    uuid: string,
    parentUuid: string | null,
    message: { role: string; [field: string]: unknown },
    more = {},
  ) => ({
    type: message.role,
    sessionId: "s",
    uuid,
    parentUuid,
    message,
    ...more,
  });
  const user = (content: unknown) => ({ role: "user", content });
  const reply = (id: string, block: object, more = {}) => ({ role: "assistant", id, content: [block], ...more });
  const says = (text: string) => reply(text, { type: "text", text });
  const uses = (id: string) => ({ type: "tool_use", id, name: "Read", input: {} });
  const result = (id: string) => user([{ type: "tool_result", tool_use_id: id, content: `result ${id}` }]);

  it("joins a reply whose lines have results and harness text between them", async () => {
    const { runs } = await readContent(
      jsonLines(
        line("1", null, user("Go.")),
        line("2", "1", reply("m", uses("a"))),
        line("3", "2", result("a")),
        line("4", "3", user("A skill."), { isMeta: true }),
        line("5", "4", reply("m", uses("b"))),
        line("6", "5", result("b")),
        line("7", "6", says("Done.")),
      ),
    );
    expect(requestTexts(runs[0])).toEqual([["Go."], ["Go.", "", "result a", "result b", "A skill."]]);
  });

  it("puts a result that was written early after its call, and warns if the call never comes", async () => {
    const lines = [
      line("1", null, user("Go.")),
      line("3", "2", result("a")),
      line("2", "1", reply("m", uses("a"))),
      line("4", "3", says("Done.")),
    ];
    const { runs, problems } = await readContent(jsonLines(...lines));
    expect(requestTexts(runs[0])).toEqual([["Go."], ["Go.", "", "result a"]]);
    expect(problems).toEqual([]);
    const withoutCall = await readContent(jsonLines(...lines.toSpliced(2, 1)));
    expect(withoutCall.problems).toMatchObject([{ kind: "warning", message: expect.stringContaining("no recorded") }]);
  });

  it("reads each sub-agent as a run, with or without an id", async () => {
    const sidechain = { isSidechain: true };
    const { runs } = await readContent(
      jsonLines(
        line("1", null, user("Go.")),
        line("a1", null, user("Task A."), sidechain),
        line("b1", null, user("Task B."), sidechain),
        line("c1", null, user("Task C."), { ...sidechain, agentId: "c" }),
        line("b2", "b1", says("B."), sidechain),
        line("a2", "a1", says("A."), sidechain),
        line("c2", "c1", says("C."), { ...sidechain, agentId: "c" }),
        line("2", "1", says("Done.")),
      ),
    );
    expect(runs.map((run) => [run.id, requestTexts(run)])).toEqual([
      ["s", [["Go."]]],
      ["s/agent-a1", [["Task A."]]],
      ["s/agent-b1", [["Task B."]]],
      ["s/agent-c", [["Task C."]]],
    ]);
  });

  it("starts again from the summary after a compaction, no longer bound", async () => {
    const { runs } = await readContent(
      jsonLines(
        line("1", null, user("Go.")),
        line("2", "1", reply("m", { type: "thinking", thinking: "", signature: "abc" })),
        line("3", "2", says("More.")),
        { type: "system", subtype: "compact_boundary", uuid: "4", parentUuid: null, sessionId: "s" },
        line("5", "4", user("Summary."), { isCompactSummary: true }),
        line("6", "5", says("Done.")),
      ),
    );
    expect(requestTexts(runs[0])).toEqual([["Go."], ["Go.", ""], ["Summary."]]);
    expect(runs[0]?.calls.map(({ bound }) => bound)).toEqual([false, true, false]);
  });

  it("follows a rewind, and counts neither repeated lines nor its own error messages", async () => {
    const start = [line("1", null, user("Go.")), line("2", "1", says("One."))];
    const { runs } = await readContent(
      jsonLines(
        ...start,
        line("3", "2", user("Left.")),
        line("4", "3", says("Two.")),
        ...start,
        line("5", "2", user("Right.")),
        line("6", "5", reply("e", { type: "text", text: "API Error" }, { model: "<synthetic>" })),
        line("7", "6", says("Three.")),
      ),
    );
    expect(requestTexts(runs[0])).toEqual([["Go."], ["Go.", "One.", "Left."], ["Go.", "One.", "Right."]]);
  });

  it("follows a rewind to the first prompt", async () => {
    const { runs } = await readContent(
      jsonLines(
        line("1", null, user("Left.")),
        line("2", "1", says("One.")),
        line("3", null, user("Right.")),
        line("4", "3", says("Two.")),
      ),
    );
    expect(runs.map(requestTexts)).toEqual([[["Left."], ["Right."]]]);
  });

  it("sees no rewind in a log that names no parents", async () => {
    const messages = [user("Go."), says("One."), user("More."), says("Two.")];
    const { runs } = await readContent(jsonLines(...messages.map((message, at) => line(String(at), null, message))));
    expect(requestTexts(runs[0])).toEqual([["Go."], ["Go.", "One.", "More."]]);
  });

  it("tells a session that was joined to the file from one that resumes it", async () => {
    const { runs } = await readContent(
      jsonLines(
        line("1", null, user("Go.")),
        line("2", "1", says("One.")),
        line("3", "2", user("More."), { sessionId: "resumed" }),
        line("4", "3", says("Two."), { sessionId: "resumed" }),
        line("5", null, user("Other."), { sessionId: "joined" }),
        line("6", "5", says("Three."), { sessionId: "joined" }),
      ),
    );
    expect(runs.map((run) => [run.id, run.part, requestTexts(run)])).toEqual([
      ["resumed", undefined, [["Go."], ["Go.", "One.", "More."]]],
      ["joined", "joined", [["Other."]]],
    ]);
  });

  it("keeps cache writes that last an hour apart", async () => {
    const usage = {
      input_tokens: 1,
      cache_creation_input_tokens: 50,
      cache_creation: { ephemeral_1h_input_tokens: 30 },
    };
    const { runs } = await readContent(jsonLines(line("1", null, { ...says("Hi."), usage })));
    expect(runs[0]?.calls[0]?.usage).toEqual({ fresh: 1, cacheRead: 0, cacheWrite: 50, cacheWrite1h: 30, output: 0 });
  });
});

describe("Codex", () => {
  const item = (payload: object) => ({ type: "response_item", payload });
  const message = (role: string, text: string) => ({ type: "message", role, content: [{ type: "input_text", text }] });
  const turn = (prompt: string, answer: string) => [item(message("user", prompt)), item(message("assistant", answer))];

  it("keeps a patch as free text, and finds the task among the harness's messages", async () => {
    const { runs } = await readContent(
      jsonLines(
        item(message("user", "Go.")),
        item(message("user", "<environment_context>here</environment_context>")),
        item({ type: "custom_tool_call", call_id: "a", name: "apply_patch", input: "*** Begin Patch" }),
        item({ type: "local_shell_call", call_id: "b", action: { command: ["ls"] } }),
        item({ type: "custom_tool_call_output", call_id: "a", output: "Patched." }),
        item({ type: "function_call_output", call_id: "b", output: [{ type: "input_text", text: "a.txt" }] }),
        item(message("assistant", "Done.")),
      ),
    );
    expect(runs[0]?.task).toBe("Go.");
    expect(runs[0]?.calls[0]?.reply.toolCalls).toMatchObject([
      { name: "apply_patch", input: "*** Begin Patch" },
      { name: "local_shell", input: { command: ["ls"] } },
    ]);
    expect(requestTexts(runs[0])?.[1]?.slice(-2)).toEqual(["Patched.", "a.txt"]);
  });

  it("tells a rollout that was joined to the file from the parent of a fork", async () => {
    const header = (id: string) => ({ type: "session_meta", payload: { id } });
    const { runs } = await readContent(
      jsonLines(
        ...[header("fork"), header("parent"), ...turn("A?", "A."), header("parent"), ...turn("B?", "B.")],
        ...[header("joined"), ...turn("C?", "C.")],
      ),
    );
    expect(runs.map((run) => [run.id, requestTexts(run)])).toEqual([
      ["fork", [["A?"], ["A?", "A.", "B?"]]],
      ["joined", [["C?"]]],
    ]);
  });

  it("follows turns through a rollback and a compaction", async () => {
    const { runs } = await readContent(
      jsonLines(
        { type: "session_meta", payload: { base_instructions: { text: "Rules." } } },
        ...turn("A?", "A."),
        ...turn("B?", "B."),
        { type: "event_msg", payload: { type: "thread_rolled_back", num_turns: 1 } },
        ...turn("C?", "C."),
        {
          type: "compacted",
          payload: { replacement_history: [message("user", "A?"), message("assistant", "Summary.")] },
        },
        ...turn("D?", "D."),
      ),
    );
    expect(requestTexts(runs[0])).toEqual([
      ["Rules.", "A?"],
      ["Rules.", "A?", "A.", "B?"],
      ["Rules.", "A?", "A.", "C?"],
      ["Rules.", "A?", "Summary.", "D?"],
    ]);
  });
});
