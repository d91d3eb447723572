// Each call that a provider billed is read once, with all its tokens.
import { utimesSync } from "node:fs";
import { join } from "node:path";
import { type RecordedRun, readRuns } from "@rb/replay";
import { tempFolder } from "@rb/testing";
import { describe, expect, it } from "vitest";
import { fixtureText, jsonLines, read, readContent, requestTexts } from "./files.js";
import { claudeSession, codexCall, codexLine, codexOpening, START } from "./sessions.js";

const counts = (runs: readonly RecordedRun[]) =>
  runs.map(({ id, calls, copiedCalls = 0 }) => [id, calls.length, copiedCalls]);
const countsIn = async (files: Record<string, string>) => {
  const { runs, problems } = await read(tempFolder(files));
  expect(problems).toEqual([]);
  return counts(runs);
};

describe("copies", () => {
  const [a, b, c] = [{ id: "a" }, { id: "b" }, { id: "c" }];

  it("leave a resumed Claude Code session its own calls, and its whole history", async () => {
    const files = { "1.jsonl": claudeSession("first", [a, b]), "2.jsonl": claudeSession("fork", [a, b, c]) };
    const { runs } = await read(tempFolder({ ...files, "3.jsonl": claudeSession("only-copies", [a]) }));
    expect(counts(runs)).toEqual([
      ["first", 2, 0],
      ["fork", 1, 2],
    ]);
    expect(requestTexts(runs[1])?.[0]).toContain("Output of a");
  });

  it("are not found among replies that only share an id", async () => {
    const other = claudeSession("other", [a]).replace("req_a", "req_z");
    expect(await countsIn({ "1.jsonl": claudeSession("first", [a]), "2.jsonl": other })).toHaveLength(2);
  });

  const parent = jsonLines(...codexOpening({ id: "parent" }), ...codexCall(0, 0), ...codexCall(1, 0));
  const fork = (ownMinute: number) =>
    jsonLines(
      ...codexOpening({ id: "fork", forked_from_id: "parent" }, { id: "parent" }),
      ...[...codexCall(0, 0), ...codexCall(1, 0), ...codexCall(2, ownMinute)],
    );

  it("stay with a Codex parent, whichever file comes first", async () => {
    expect(await countsIn({ "child.jsonl": fork(0), "parent.jsonl": parent })).toEqual([
      ["parent", 2, 0],
      ["fork", 1, 2],
    ]);
  });

  it("are known by their time, or by the header's mark, when the parent is not read", async () => {
    const header = { id: "agent", forked_from_id: "parent", subagent_history_start_ordinal: 6 };
    const lines = [...codexOpening(header), ...codexCall(0), ...codexCall(1)];
    const marked = jsonLines(...lines.map((line, ordinal) => ({ ...line, ordinal })));
    expect(await countsIn({ "agent.jsonl": marked, "fork.jsonl": fork(1) })).toEqual([
      ["agent", 1, 1],
      ["fork", 1, 2],
    ]);
  });

  it("are not found in two Codex sessions that did the same", async () => {
    expect(await countsIn({ "1.jsonl": parent, "2.jsonl": parent.replace("parent", "twin") })).toHaveLength(2);
  });

  it.each(["pi.jsonl", "opencode.json", "gemini-cli.jsonl"])("count once in %s", async (name) => {
    const text = fixtureText(name);
    const copy = text.replace(/pi-1|ses_1|chat-1/, "copy").replaceAll("msg_", "new_");
    expect(await countsIn({ "1.json": text, "2.json": copy })).toEqual([[expect.any(String), 2, 0]]);
  });
});

describe("Claude Code", () => {
  it("passes over the lines that repeat a request", async () => {
    const session = claudeSession("s", [{ id: "a" }, { id: "b" }]);
    const blob = jsonLines({ type: "api-request-blob", sessionId: "s", message: { role: "user", content: "Again." } });
    const [plain, withBlobs] = await Promise.all(
      [session, session.replaceAll("\n", `\n${blob}`)].map((each) => readContent(each)),
    );
    expect(requestTexts(withBlobs?.runs[0])).toEqual(requestTexts(plain?.runs[0]));
  });

  it("bills a compaction from its own record", async () => {
    const line = (uuid: string, attachment: object) => ({
      ...{ type: "attachment", sessionId: "s", uuid, parentUuid: null, isSidechain: true, agentId: "model-calls" },
      attachment: { type: "model_call", ...attachment },
    });
    const usage = { input_tokens: 90_000, output_tokens: 3000 };
    const { runs } = await readContent(
      jsonLines(line("1", { sent: { model: "claude-sonnet-4-6" } }), line("2", { came: { usage } })),
    );
    expect(runs).toMatchObject([
      { calls: [{ isSideCall: true, model: "claude-sonnet-4-6", usage: { fresh: 90_000, output: 3000 } }] },
    ]);
  });

  const streamed = (id: string, text: string) => ({
    ...{ type: "assistant", session_id: "s" },
    message: {
      id,
      role: "assistant",
      content: text,
      stop_reason: null,
      usage: { input_tokens: 900, output_tokens: 5 },
    },
  });
  const [short, long] = [streamed("m1", "word ".repeat(100)), streamed("m2", "word ".repeat(300))];
  const delta = (output_tokens: number) => ({
    type: "stream_event",
    event: { type: "message_delta", usage: { output_tokens } },
  });

  it.each([
    ["the turn's total", [short, long, { type: "result", usage: { output_tokens: 600 } }], [153, 447], undefined],
    ["each stream's end", [short, delta(100), long, delta(500)], [100, 500], undefined],
    ["the text, and says so", [short, long], [125, 375], true],
  ])("takes stream-json's output from %s", async (_, lines, outputs, outputEstimated) => {
    const calls = (await readContent(jsonLines(...lines))).runs[0]?.calls;
    expect(calls?.map(({ usage }) => usage?.output)).toEqual(outputs);
    expect(calls?.[0]?.outputEstimated).toBe(outputEstimated);
  });
});

describe("Codex", () => {
  const usage = { fresh: 100, cacheRead: 4000, cacheWrite: 900, output: 50 };

  it("reads cache writes, another agent's message, and a compaction's usage", async () => {
    const task = { type: "agent_message", author: "/root", content: [{ type: "input_text", text: "Count b.py." }] };
    const compaction = codexCall(2).slice(-1);
    const lines = [
      ...codexOpening({ id: "s" }),
      ...codexCall(0),
      codexLine("response_item", task),
      ...codexCall(1),
      ...compaction,
    ];
    const { runs, problems } = await readContent(jsonLines(...lines));
    expect(problems).toEqual([]);
    expect(runs[0]?.calls.map((call) => call.usage)).toEqual([
      usage,
      { ...usage, extraCalls: [{ model: "gpt-5.5", usage }] },
    ]);
    expect(requestTexts(runs[0])?.[1]?.at(-1)).toBe("Count b.py.");
  });

  it("counts a usage record and the running count after it as one", async () => {
    const [call, ...rest] = codexCall(0);
    const record = codexLine("token_usage_record", {
      response_id: "r1",
      usage: { input_tokens: 5000, output_tokens: 50 },
    });
    const { runs } = await readContent(jsonLines(...codexOpening({ id: "s" }), call, record, ...rest));
    expect(runs[0]?.calls.map((each) => each.usage)).toEqual([
      { fresh: 5000, cacheRead: 0, cacheWrite: 0, output: 50 },
    ]);
  });

  it("unpacks Zstandard, and names a file that is not", async () => {
    const text = Buffer.from(fixtureText("codex.jsonl"));
    // One frame with one stored block.
    const blockHeader = Buffer.alloc(3);
    blockHeader.writeUIntLE(text.length * 8 + 1, 0, 3);
    const frame = Buffer.concat([Buffer.from("28b52ffd0058", "hex"), blockHeader, text]);
    expect((await readContent(frame, "rollout.jsonl.zst")).runs).toMatchObject([
      { format: "codex", calls: { length: 2 } },
    ]);
    expect((await readContent(text, "rollout.jsonl.zst")).problems[0]?.message).toMatch(/not a sound Zstandard file/);
  });
});

describe("since", () => {
  const since = START + 30 * 60_000;
  async function readSince(folder: string, wholeRuns?: boolean) {
    const runs: RecordedRun[] = [];
    for await (const run of readRuns(folder, { since, wholeRuns })) runs.push(run);
    return runs.map(({ id, calls }) => [id, calls.length]);
  }

  it("keeps later calls, or whole runs that have any, and dates a run with no times by its file", async () => {
    const folder = tempFolder({
      "long.jsonl": claudeSession("long", [{ id: "a" }, { id: "b", minute: 60 }]),
      "old.jsonl": claudeSession("old", [{ id: "c" }]),
      "timeless.json": fixtureText("openai-chat.json"),
    });
    utimesSync(join(folder, "timeless.json"), START / 1000, START / 1000);
    utimesSync(join(folder, "long.jsonl"), since / 1000 + 3600, since / 1000 + 3600);
    expect(await readSince(folder)).toEqual([["long", 1]]);
    expect(await readSince(folder, true)).toEqual([["long", 2]]);
  });
});
