import { symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { readRuns } from "@rb/replay";
import { tempFolder } from "@rb/testing";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { FIXTURE_NAMES, FIXTURES, fixtureText, jsonLines, read, readContent } from "./files.js";

const callsIn = async (content: string | Buffer, name?: string) => {
  const { runs, problems } = await readContent(content, name);
  return { runs: runs.map(({ id, calls }) => ({ id, calls })), problems };
};

describe.each(FIXTURE_NAMES)("%s", (name) => {
  const text = fixtureText(name);

  it("reads the same with a byte-order mark, CRLF, blank lines or gzip", async () => {
    const clean = await callsIn(text);
    expect(await callsIn(`\ufeff\r\n${text.replaceAll("\n", "\r\n \r\n")}`)).toEqual(clean);
    expect(await callsIn(text.trimEnd())).toEqual(clean);
    expect(await callsIn(gzipSync(text), "run.json.gz")).toEqual(clean);
  });

  it("gives the replies before a cut, and never hides the cut", async () => {
    const bytes = Buffer.from(text.trimEnd());
    const replies = async (content: Buffer) => {
      const { runs, problems } = await readContent(content);
      return { texts: runs.flatMap(({ calls }) => calls.map(({ reply }) => reply.text)), problems };
    };
    const whole = await replies(bytes);
    const midLine = fc
      .integer({ min: 1, max: bytes.length - 1 })
      .filter((at) => bytes[at] !== 10 && bytes[at - 1] !== 10);
    await fc.assert(
      fc.asyncProperty(midLine, async (at) => {
        const { texts, problems } = await replies(bytes.subarray(0, at));
        expect(texts).toEqual(whole.texts.slice(0, texts.length));
        expect(problems.map(({ message }) => message).join()).toMatch(/cut off/);
      }),
      { seed: 1, numRuns: 30 },
    );
    expect((await replies(bytes.subarray(0, -3))).texts.length).toBeGreaterThan(0);
  });
});

describe("a damaged file", () => {
  it("replays a gzip file that is still being written", async () => {
    const { runs, problems } = await readContent(
      gzipSync(fixtureText("codex.jsonl"), { level: 0 }).subarray(0, -40),
      "a.gz",
    );
    expect(runs[0]?.calls).toHaveLength(2);
    expect(problems).toMatchObject([{ kind: "warning", message: expect.stringContaining("cut off") }]);
  });

  it("names a bad line of a log, and reads on", async () => {
    const lines = fixtureText("claude-code.jsonl").split("\n").toSpliced(2, 0, '{"type":"user","mess');
    const { runs, problems } = await readContent(lines.join("\n"));
    expect(runs[0]?.calls).toHaveLength(2);
    expect(problems).toMatchObject([{ kind: "warning", message: "left out line 3: not valid JSON" }]);
  });

  it.each(["codex.jsonl", "runs.jsonl"])("says so when %s is joined to a log in another format", async (name) => {
    const { runs, problems } = await readContent(fixtureText("claude-code.jsonl") + fixtureText(name));
    expect(runs).toMatchObject([{ format: "claude-code", calls: { length: 2 } }]);
    expect(problems[0]?.message).toBe("left out line 8: it is in another format than the lines above");
  });

  it("warns of a result whose call is missing", async () => {
    const { problems } = await readContent(fixtureText("openai-chat.json").replace('"tool_calls"', '"toolCalls"'));
    expect(problems).toMatchObject([{ kind: "warning", message: expect.stringContaining("answers no recorded call") }]);
  });

  it("warns of a call whose result is missing, unless the user answers it", async () => {
    const call = { role: "assistant", tool_calls: [{ id: "a", function: { name: "finish" } }] };
    const reply = { role: "assistant", content: "Done." };
    const { problems } = await readContent(JSON.stringify([call, reply]));
    expect(problems).toMatchObject([{ kind: "warning", message: expect.stringContaining("had no result") }]);
    expect((await readContent(JSON.stringify([call, { role: "user", content: "More." }, reply]))).problems).toEqual([]);
  });

  it("warns of an OpenHands event of no kind", async () => {
    const events = [...JSON.parse(fixtureText("openhands.json")), { source: "agent" }];
    const { problems } = await readContent(JSON.stringify(events));
    expect(problems).toMatchObject([{ kind: "warning", message: expect.stringContaining("neither an action") }]);
  });

  it("names an OpenHands event that it cannot place", async () => {
    const { problems } = await readContent(JSON.stringify([...JSON.parse(fixtureText("openhands.json")), {}]));
    expect(problems).toMatchObject([{ kind: "error", message: expect.stringMatching(/^events\[\d+\]\.source/) }]);
  });

  it("reads on after a bad first line", async () => {
    const { runs, problems } = await readContent(`{"id": "torn", "mess\n${fixtureText("runs.jsonl")}`);
    expect(runs).toHaveLength(2);
    expect(problems).toMatchObject([{ kind: "error", message: "line 1: not valid JSON" }]);
  });

  it("names the field of a bad run, and reads the runs after it", async () => {
    const bad = jsonLines({ id: "bad", messages: [{ role: "user", content: 3 }] });
    const { runs, problems } = await readContent(fixtureText("runs.jsonl") + bad + fixtureText("runs.jsonl"));
    expect(runs).toHaveLength(4);
    expect(problems).toMatchObject([
      { kind: "error", message: "line 3: messages[0].content: expected text or a list of parts" },
    ]);
  });

  it.each([
    ["", /empty/],
    ["Dear diary", /known: Claude Code, Codex, .*ATIF/],
    ['{"name": "package"}', /not a known transcript format/],
    ['{\n  "messages": [\n    {"role": "user" "content": ""}\n  ]\n}', /not valid JSON at line 3/],
    ['[{"role": "user", "content": "Hello?"}]', /no model calls/],
    [Buffer.from('\ufeff[{"role": "user"}]', "utf16le"), /not UTF-8/],
    [`{"messages": ${"[".repeat(100_000)}`, /nested deeper than the limit of 200/],
    [`[${"{},".repeat(2_000_000)}{}]`, /over the limit of 2000000 lists and objects/],
  ])("refuses case %#, naming the cause", async (content, cause) => {
    const { runs, problems } = await readContent(content);
    expect(runs).toEqual([]);
    expect(problems).toMatchObject([{ kind: "error", message: expect.stringMatching(cause) }]);
  });

  it("refuses a log of over a million lines", async () => {
    const { runs, problems } = await readContent('{"type":"event_msg","payload":{"type":"ping"}}\n'.repeat(1_000_001));
    expect([runs, problems]).toMatchObject([[], [{ message: expect.stringMatching(/limit of 1000000 lines/) }]]);
  });

  it("refuses a gzip bomb", async () => {
    const member = gzipSync(Buffer.alloc(2 ** 24, " "));
    const { problems } = await readContent(Buffer.concat(Array(64).fill(member)), "bomb.json.gz");
    expect(problems).toMatchObject([{ kind: "error", message: expect.stringMatching(/unpacks to over the limit/) }]);
  });
});

describe("a folder", () => {
  it("reads each good file once, whatever lies beside it", async () => {
    const folder = tempFolder({
      "a/broken.json": '{"messages": [,]}',
      "a/not-gzip.jsonl.gz": "plain",
      "b/deep/run.log": fixtureText("codex.jsonl"),
      "logo.png": Buffer.from([0x89, 0x50, 0xff, 0xfe]),
      "package.json": "{}",
      "node_modules/run.json": fixtureText("atif.json"),
    });
    symlinkSync(folder, join(folder, "b/loop"));
    symlinkSync(join(folder, "self"), join(folder, "self"));
    const { runs, problems } = await read(folder, join(folder, "b/deep/run.log"));
    expect(runs.map(({ id }) => id)).toEqual(["rollout-1"]);
    expect(problems.map(({ file, kind }) => [basename(file), kind])).toEqual([
      ["broken.json", "error"],
      ["not-gzip.jsonl.gz", "error"],
      ["logo.png", "skipped"],
      ["package.json", "skipped"],
      ["self", "skipped"],
    ]);
  });
});

describe("readRuns", () => {
  it("throws at an unreadable file when nothing listens", async () => {
    await expect(readRuns(join(FIXTURES, "missing")).next()).rejects.toThrow(/missing: no such file/);
  });

  it("throws at a bad option before it reads", () => {
    expect(() => readRuns(FIXTURES, { onProblem: true as never })).toThrow(/"onProblem"/);
  });
});
