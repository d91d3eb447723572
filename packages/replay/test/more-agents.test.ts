// What Gemini CLI, OpenCode and pi do to their histories, and where each agent keeps its logs.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { AGENT_LOG_NAME, findAgentLogs, readRuns } from "@rb/replay";
import { tempFolder } from "@rb/testing";
import Libsql from "libsql";
import { describe, expect, it } from "vitest";
import { fixtureText, jsonLines, read, readContent, requestTexts } from "./files.js";

const [TASK, SAID, FAILED, FOUND] = [
  "Make the café tests pass.",
  "I will run the tests.",
  "1 failed: totals are off by one\nexit 1",
  "The sum skips the last item.",
];

async function lastRequest(text: string) {
  const { runs, problems } = await readContent(text);
  expect(problems).toEqual([]);
  expect(requestTexts(runs[0])?.[1]).toEqual([TASK, SAID, FAILED]);
  return requestTexts(runs[0])?.at(-1);
}

describe("Gemini CLI", () => {
  const user = { id: "m8", type: "user", content: "Fix it." };
  const reply = { id: "m9", type: "gemini", content: "Fixed.", model: "gemini-2.5-pro" };
  const shortened = [{ functionResponse: { id: "c1", response: { output: "[collapsed]" } } }];
  const summary = { id: "s1", type: "user", content: "<state_snapshot>" };
  const thanks = { id: "s2", type: "gemini", content: "Got it." };

  it.each([
    [
      "a shortened result",
      [{ $patch: { updates: [{ id: "m2", content: shortened }] } }],
      [TASK, SAID, "[collapsed]", FOUND],
    ],
    ["a rewind", [{ $rewindTo: "m1" }], [TASK]],
    [
      "a compaction",
      [summary, thanks, { $patch: { removeIds: ["m0", "m1", "m2"], orderIds: ["s1", "s2", "m3"] } }],
      ["<state_snapshot>", "Got it.", FOUND],
    ],
    ["a new list of messages", [{ $set: { messages: [summary, thanks] } }], ["<state_snapshot>", "Got it."]],
    ["its own notices", [{ id: "i", type: "info", content: "Update available" }], [TASK, SAID, FAILED, FOUND]],
  ])("follows %s", async (_, lines, history) => {
    expect(await lastRequest(fixtureText("gemini-cli.jsonl") + jsonLines(...lines, user, reply))).toEqual([
      ...history,
      "Fix it.",
    ]);
  });
});

describe("pi", () => {
  const reply = (parentId: string) => ({
    type: "message",
    id: "e9",
    parentId,
    message: { role: "assistant", content: "Fixed." },
  });
  const after = (entry: object) => [{ id: "e8", parentId: "e3", ...entry }, reply("e8")];

  it.each([
    ["a branch", after({ parentId: "e0", type: "branch_summary", summary: "Tried tests." }), [TASK, "Tried tests."]],
    ["a compaction", after({ type: "compaction", summary: "So far.", firstKeptEntryId: "e3" }), ["So far.", FOUND]],
    ["an edit", after({ type: "context_edit", targetId: "e2", replacement: "[cut]" }), [TASK, SAID, "[cut]", FOUND]],
    [
      "a failed request",
      after({ type: "message", message: { role: "assistant", stopReason: "error" } }),
      [TASK, SAID, FAILED, FOUND],
    ],
  ])("follows %s", async (_, lines, history) => {
    expect(await lastRequest(fixtureText("pi.jsonl") + jsonLines(...lines))).toEqual(history);
  });

  it("bills a request that only keeps the cache warm", async () => {
    const warming = { type: "usage", id: "e4", parentId: "e3", model: "claude-sonnet-4-6", usage: { cacheRead: 5000 } };
    const { runs } = await readContent(fixtureText("pi.jsonl") + jsonLines(warming));
    expect(runs[0]?.calls[1]?.usage?.extraCalls).toMatchObject([{ usage: { cacheRead: 5000 } }]);
  });
});

interface Exported {
  messages: { info: { id: string; time: { created: number } }; parts: object[] }[];
}

function writeDatabase(path: string): void {
  const { messages }: Exported = JSON.parse(fixtureText("opencode.json"));
  const database = new Libsql(path);
  database.exec(`
    create table session (id text, time_created integer);
    create table message (id text, session_id text, time_created integer, data text);
    create table part (id text, message_id text, session_id text, data text);
    insert into session values ('ses_1', 1), ('ses_empty', 2);`);
  for (const { info, parts } of messages) {
    const { id, ...data } = info;
    database
      .prepare("insert into message values (?, 'ses_1', ?, ?)")
      .run([id, info.time.created, JSON.stringify(data)]);
    for (const [index, part] of parts.entries())
      database.prepare("insert into part values (?, ?, 'ses_1', ?)").run([`${id}${index}`, id, JSON.stringify(part)]);
  }
  database.close();
}

describe("OpenCode", () => {
  const message = (role: string, second: number, part: object, info: object = {}) => ({
    info: { role, time: { created: Date.UTC(2026, 2, 1, 10, 0, second) }, ...info },
    parts: [part],
  });
  const ending = [
    message("user", 8, { type: "text", text: "Fix it." }),
    message("assistant", 9, { type: "text", text: "Fixed." }),
  ];
  const withMore = (text: string, ...more: object[]) => {
    const session: Exported = JSON.parse(text);
    return JSON.stringify({ ...session, messages: [...session.messages, ...more] });
  };

  it("follows a compaction", async () => {
    const summary = message("assistant", 7, { type: "text", text: "So far." }, { summary: true });
    const text = withMore(fixtureText("opencode.json"), message("user", 6, { type: "compaction" }), summary, ...ending);
    expect(await lastRequest(text)).toEqual(["", "So far.", "Fix it."]);
  });

  it("clears a result from the time that OpenCode did", async () => {
    const cleared = `"time": {"compacted": ${Date.UTC(2026, 2, 1, 10, 0, 6)}}, "status"`;
    const text = withMore(fixtureText("opencode.json").replace('"status"', cleared), ...ending);
    expect(await lastRequest(text)).toEqual([TASK, SAID, expect.stringContaining("cleared"), FOUND, "Fix it."]);
  });

  it("reads its database as it does an export, and leaves the file alone", async () => {
    const path = join(tempFolder({ "a b#/keep": "" }), "a b#", "opencode.db");
    writeDatabase(path);
    const before = readFileSync(path);
    const [stored, exported] = [await read(path), await readContent(fixtureText("opencode.json"))];
    expect(stored.runs.map(({ calls }) => calls)).toEqual(exported.runs.map(({ calls }) => calls));
    expect(readFileSync(path)).toEqual(before);
  });

  it("skips another program's database", async () => {
    const folder = tempFolder({ "notes.db": "Not SQLite at all, but long enough to have a header." });
    new Libsql(join(folder, "other.db")).exec("create table other (id text)");
    expect((await read(folder)).problems).toMatchObject([{ kind: "skipped" }, { kind: "skipped" }]);
  });
});

it.each([
  ["gemini-cli.json", '"type": "user"'],
  ["opencode.json", '"type": "text"'],
])("says so when %s holds a kind of content that it does not know", async (name, known) => {
  const { problems } = await readContent(fixtureText(name).replace(known, '"type": "voice"'));
  expect(problems).toMatchObject([{ kind: "warning", message: expect.stringContaining('type "voice"') }]);
});

describe("finding the agents' logs", () => {
  async function agentsIn(env: Record<string, string>) {
    const paths = (await findAgentLogs(env)).flatMap((logs) => logs.paths);
    const agents: (string | undefined)[] = [];
    for await (const run of readRuns(paths, { only: AGENT_LOG_NAME })) agents.push(run.agent);
    return agents;
  }
  const ALL = ["Claude Code", "Codex CLI", "Gemini CLI", "OpenCode", "pi"];

  function homeWith(claude: string, codex: string, gemini: string, openCode: string, pi: string) {
    const home = tempFolder({
      [`${claude}/projects/shop/session.jsonl`]: fixtureText("claude-code.jsonl"),
      [`${claude}/projects/shop/tool-results/cut.json`]: '{"rows": [,',
      [`${codex}/archived_sessions/rollout.jsonl`]: fixtureText("codex.jsonl"),
      [`${gemini}/tmp/shop/chats/session-1.json`]: fixtureText("gemini-cli.json"),
      [`${openCode}/opencode/auth.json`]: "{}",
      [`${pi}/sessions/shop/session.jsonl`]: fixtureText("pi.jsonl"),
    });
    writeDatabase(join(home, openCode, "opencode", "opencode.db"));
    return home;
  }

  it("looks in each one's usual place", async () => {
    const home = homeWith(".claude", ".codex", ".gemini", ".local/share", ".pi/agent");
    expect(await agentsIn({ HOME: home, USERPROFILE: home })).toEqual(ALL);
  });

  it("follows each one's own variable", async () => {
    const home = homeWith("a", "b", "c/.gemini", "d", "e");
    const own = { HOME: home, USERPROFILE: home };
    const [CLAUDE_CONFIG_DIR, CODEX_HOME, GEMINI_CLI_HOME] = [join(home, "a"), join(home, "b"), join(home, "c")];
    const moved = {
      CLAUDE_CONFIG_DIR,
      CODEX_HOME,
      GEMINI_CLI_HOME,
      XDG_DATA_HOME: join(home, "d"),
      PI_CODING_AGENT_DIR: "~/e",
    };
    expect(await agentsIn(own)).toEqual([]);
    expect(await agentsIn({ ...own, ...moved })).toEqual(ALL);
  });
});
