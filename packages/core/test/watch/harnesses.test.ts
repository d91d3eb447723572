import { describe, expect, test } from "vitest";
import { callsWhere, edit, listing, notesOf, type Scene, sh, times, use, watch } from "./scenes.js";

const codex = (call: number, state: string, output = "") =>
  `Command: /bin/zsh -lc make\nChunk ID: a${call}f\nWall time: ${call}.1 seconds\nProcess ${state}\nOutput:\n${output}`;
const script = (code: string, output: string) =>
  use("exec", { input: code }, `Script completed\nWall time 0.1 seconds\nOutput:\n${output}`);
const failed = (command: string, output: string): Scene => ({
  uses: [{ tool: "bash", input: { command }, output, isError: true }],
});
const goFailure = (message: string) =>
  `=== RUN   TestSync\n    sync_test.go:9: ${message}\n--- FAIL: TestSync (0.01s)\nFAIL`;
const WORDS = ["amber", "birch", "cedar", "delta", "ember", "fjord"];

describe("a repeat is found", () => {
  test.each<[string, (call: number) => Scene]>([
    ["inside an envelope", (i) => sh("make", codex(i, "exited with code 0", "Nothing to do"))],
    [
      "inside a script's JSON",
      (i) =>
        script(
          'tools.exec_command({cmd: "ls"})',
          JSON.stringify({ chunk_id: `f${i}`, wall_time_seconds: i / 7, output: "src\n" }),
        ),
    ],
    ["behind a receipt's id", (i) => use("send_message", { text: "Deployed" }, `{"ok":true,"messageId":"4821${i}"}`)],
    ["above a footer that counts calls", (i) => sh("cat a.ts", `${listing("a")}\n[tool calls: ${i + 1} of 50]`)],
    ["above a footer with a time", (i) => sh("cat a.ts", `${listing("a")}\nelapsed_ms: ${40 + i}`)],
    ["in lines that come in any order", (i) => sh("rg -l name", [...WORDS.slice(i), ...WORDS.slice(0, i)].join("\n"))],
  ])("%s", async (_, scene) => {
    expect(callsWhere(await watch(times(3, scene)), ({ stuck }) => stuck)).toEqual([3]);
  });

  test.each<[string, Scene[], RegExp]>([
    [
      "in one file written afresh",
      WORDS.map((word) => use("write", { path: "note.md", content: word }, "Wrote it")),
      /rewritten one file 5/,
    ],
    [
      "in searches that find nothing",
      WORDS.map((query) => use("search_kb", { query }, "No results.")),
      /5 searches all found nothing/,
    ],
    [
      "in changes that do not parse",
      times(3, (i) => [edit("a.py", `${i}`), sh("python a.py", `SyntaxError: bad ${WORDS[i]}`)]),
      /did not parse/,
    ],
  ])("%s", async (_, scenes, note) => {
    expect(notesOf(await watch(scenes))[0]).toMatch(note);
  });
});

test.each<[string, Scene[]]>([
  [
    "Codex's session",
    times(20, (i) => use("write_stdin", { session_id: 7, chars: "" }, codex(i, "running with session ID 7"))),
  ],
  ["Codex's script", times(20, () => script("await tools.write_stdin({session_id: 7})", ""))],
  ["OpenHands' empty command", times(20, () => sh("", "[The command has no new output after 30 seconds. Wait.]"))],
  ["Claude Code's background task", times(20, () => use("TaskOutput", { task_id: "b1" }, "<status>running</status>"))],
  [
    "checks that exit with an error while pending",
    times(20, () => failed("gh pr checks", "Exit code 8\nbuild\tpending\t0")),
  ],
  [
    "a job's folder",
    [sh("make &", "Command running in background with ID: b1"), ...times(6, () => sh("ls out", "a.o"))],
  ],
  ["a queued job", times(20, () => use("get_job", { id: 7 }, "status: queued"))],
])("waiting is no loop: %s", async (_, scenes) => {
  expect(notesOf(await watch(scenes))).toEqual([]);
});

test.each<[string, Scene[]]>([
  [
    "the same edit on the next match",
    times(5, (i) => use("edit_file", { path: "a.go", old: "x", new: "y" }, `Replaced at line ${i}0. ${4 - i} remain.`)),
  ],
  [
    "one test that fails in new ways",
    WORDS.flatMap((word) => [edit("a.go", word), sh("go test -v", goFailure(`no ${word}`))]),
  ],
  [
    "a task runner's verdict under new findings",
    WORDS.flatMap((word) => [edit("a.go", word), failed("mise run lint", `unused ${word}\n[lint] ERROR task failed`)]),
  ],
  ["attempts that are thrown away", times(4, (i) => [edit("a.py", `try ${i}`), sh("git checkout a.py")])],
  [
    "calls that were never made",
    WORDS.map((word) => failed(`cat ${word}`, "<tool_use_error>Sibling tool call errored</tool_use_error>")),
  ],
  ["failures that say only Error", WORDS.map((word) => failed(`./${word}`, "Error"))],
])("no note is sent for %s", async (_, scenes) => {
  expect(notesOf(await watch(scenes))).toEqual([]);
});

test.each([
  ["under a bare heading", "Error\nThe disk is full", "The disk is full"],
  ["beside a Go test's name", goFailure("got 1, want 2"), "got 1, want 2"],
  ["under a Rust panic", "thread 'main' panicked at src/lib.rs:23:9:\nindex out of bounds", "index out of bounds"],
  [
    "of a merge",
    "Exit code 1\nAuto-merging a\nAuto-merging b\nCONFLICT (content): Merge conflict in b\nFix it.",
    "Merge conflict in b",
  ],
])("a note quotes the real error %s", async (_, output, quoted) => {
  expect(notesOf(await watch(times(3, () => failed("./run", output))))[0]).toContain(quoted);
});

test("an agent hears of the same loop again only after six calls", async () => {
  const log = await watch(times(10, () => sh("cat a.ts", listing("a"))));
  expect(callsWhere(log, ({ stuck }) => stuck)).toEqual([3, 9]);
});

test.each([
  ["Refund refused: this order is not eligible under the policy", "A rule refuses it"],
  ["Error: order not found", "The right id"],
  ["403 Forbidden: insufficient permissions", "grant access"],
  ["429 Too Many Requests", "how long to wait"],
])("an agent that does not code gets a known failure's cure for %j", async (output, cure) => {
  const scene: Scene = { uses: [{ tool: "issue_refund", input: { order: "A1" }, output, isError: true }] };
  expect(notesOf(await watch([scene, scene, scene], { eTracesEnabled: true })).join()).toContain(cure);
});
