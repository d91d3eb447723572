import { describe, expect, test } from "vitest";
import {
  callsWhere,
  edit,
  FAILURE,
  failingTest,
  freshRead,
  listing,
  notesOf,
  passingTest,
  type Scene,
  say,
  sh,
  times,
  use,
  user,
  watch,
} from "./scenes.js";

const status = (output: string): Scene => use("get_job", { id: "j1" }, output);
const search = (query: string, output = "No results found"): Scene => use("search_docs", { query }, output);
const booking = (seat: string): Scene =>
  use("book_flight", { flight: "HAT1", seat }, "Error: gift card balance is not enough");
const cycle = [sh("cat a.py", listing("a")), sh("grep -n parse b.py", "3: parse()"), sh("python run.py", "result: 4")];
const FORMAT_ERROR = "Please always provide EXACTLY ONE action in triple backticks.";

describe("a loop", () => {
  test.each<[string, Scene[], number, RegExp]>([
    ["the same call with the same result", times(3, () => status("state: blocked")), 3, /"get_job j1" ran 3 times/],
    ["repeats with other reads between them", times(3, (i) => [freshRead(i), failingTest]), 6, /KeyError: 'name'/],
    [
      "repeats with thinking between them",
      times(3, (i) => [use("think", { thought: `Idea ${i}` }, ""), failingTest]),
      6,
      /ran 3 times/,
    ],
    ["a cycle of three calls", times(3, () => cycle), 7, /cat a\.py/],
    ["a cycle of five calls", times(3, () => times(5, freshRead)), 11, /parser_0/],
    [
      "the same failure with a new time, id and address",
      times(3, (i) =>
        sh(
          "./deploy",
          `2026-03-0${i + 1}T10:0${i}:00Z ERROR request_id=ab${i}9x socket at 0x7f3a00${i}0 closed after ${i + 2}0ms`,
        ),
      ),
      3,
      /failed each time/,
    ],
    [
      "the same failure from a new host and job",
      times(3, (i) => sh("./sync", `Error: job 9f3a${i}c1 lost 10.0.0.${i}:5432 (ref: X${i}7)`)),
      3,
      /ran 3 times/,
    ],
    [
      "the same failure after each new edit",
      times(4, (i) => [edit("src/parse.py", `try ${i}`), failingTest]),
      8,
      /same failure.*4 times/,
    ],
    ["one refusal, whatever the arguments", ["1A", "2B", "3C", "4D"].map(booking), 4, /gift card balance/],
    [
      "a failure that only the framework marks",
      times(3, () => ({ uses: [{ tool: "charge", input: { cents: 5 }, output: "Card declined", isError: true }] })),
      3,
      /failed each time with "Card declined"/,
    ],
    [
      "a reworded search",
      ["refund policy", "policy for refunds", "Refund Policy"].map((query) => search(query, "Shipping FAQ")),
      3,
      /similar words/,
    ],
    [
      "one file read in three ways",
      [
        sh("cat src/a.py", listing("a")),
        use("read_file", { path: "src/a.py" }, listing("a")),
        sh("head -n 99 src/a.py", listing("a")),
      ],
      3,
      /ran 3 times/,
    ],
    [
      "a call whose description and argument order change",
      times(3, (i) =>
        use(
          "Bash",
          i % 2 ? { description: `Try ${i}`, command: "make" } : { command: "make", description: `Try ${i}` },
          "Nothing to do",
        ),
      ),
      3,
      /"make"/,
    ],
    [
      "an edit that is made and taken back",
      times(3, () => [edit("a.py", "x = 1"), edit("a.py", "x = 2")]),
      5,
      /edit_file a\.py/,
    ],
    [
      "edits that are all refused",
      times(4, (i) => use("edit_file", { path: "a.py", old: `${i}` }, `Error: "v${i}" is not in the file`)),
      4,
      /last 4 tries/,
    ],
    ["eight failures in a row", times(8, (i) => sh(`./try${i}`, `Error: cause number ${i}`)), 8, /last 8 runs/],
    [
      "going over and over known text",
      [sh("cat a.py", listing("a", 40)), ...times(7, (i) => sh(`head -n ${i + 5} a.py`, listing("a", i + 5)))],
      8,
      /already seen/,
    ],
    ["scrolling without ever looking", times(8, () => use("browser_scroll", { to: "down" }, "Scrolled")), 8, /8 times/],
    [
      "a click that changes nothing",
      times(3, () => [use("click", { ref: "e3" }, "Clicked"), use("browser_snapshot", {}, listing("page"))]),
      5,
      /ran 3 times/,
    ],
    [
      "results that may not be shortened",
      times(3, () => ({ uses: [{ tool: "get_job", input: {}, output: "blocked", locked: true }] })),
      3,
      /ran 3 times/,
    ],
    ["a tool for images that returns none", times(3, () => use("pull_image", {}, "up to date")), 3, /ran 3 times/],
    [
      "a reworded query to a tool of any name",
      ["refund policy", "policy for refunds", "what is the refund policy"].map((query) => use("kb", { query }, "FAQ")),
      3,
      /similar words/,
    ],
    [
      "an API that keeps refusing",
      times(4, (i) => use("post_order", { try: i }, '{"status":429,"message":"Too Many Requests"}')),
      4,
      /same failure.*429/,
    ],
    [
      "a reader's error under a harness's heading",
      times(4, (i) => use("get_order", { id: i }, "Result of the call:\nError: not signed in")),
      4,
      /not signed in/,
    ],
    [
      "the same Go compile error after each edit",
      times(4, (i) => [edit("a.go", `${i}`), sh("go build", `# app\n./a.go:1${i}:2: undefined: foo`)]),
      8,
      /undefined: foo/,
    ],
    [
      "repeats with a harness saying continue",
      times(3, () => [failingTest, say("Hm."), user("continue")]),
      5,
      /ran 3 times/,
    ],
    [
      "repeats with format errors between them",
      times(3, () => [failingTest, say("Oops"), user(FORMAT_ERROR)]),
      5,
      /ran 3 times/,
    ],
    [
      "repeats under a harness's own template",
      times(4, (i) => [failingTest, user(`Step ${i} of 50 is over.`)]),
      4,
      /ran 3 times/,
    ],
    ["replies that keep being refused", times(3, (i) => [say(`Attempt ${i}`), user(FORMAT_ERROR)]), 3, /all refused/],
    [
      "the same reply to every prod",
      times(3, () => [say("Working on it."), user("Please continue.")]),
      3,
      /same reply/,
    ],
    [
      "commands written in the reply, with results in the user's role",
      times(3, (i) => [say(`Go ${i}\n\`\`\`bash\npytest\n\`\`\``), user(`<returncode>1</returncode>\n${FAILURE}`)]),
      3,
      /"pytest" ran 3 times/,
    ],
  ])("%s", async (_, scenes, stuckAt, note) => {
    const log = await watch(scenes);
    expect(callsWhere(log, ({ stuck }) => stuck)[0]).toBe(stuckAt);
    expect(notesOf(log)[0]).toMatch(note);
    expect(log[stuckAt]?.firings[0]?.evidence.length).toBeGreaterThanOrEqual(3);
  });
});

describe("progress", () => {
  const failingList = (left: number): string =>
    `${times(left, () => failingTest)
      .map((_, i) => `FAILED t.py::test_${left - i} - KeyError: 1`)
      .join("\n")}\n${left} failed`;
  const routine =
    "I am updating the licence header, copyright year, maintainer address, package name and build badge of this module to match the agreed company template.";

  test.each<[string, Scene[]]>([
    ["a call made twice", [failingTest, failingTest]],
    ["a status whose output changes", times(12, (i) => status(`copied ${i * 8}%`))],
    ["a countdown", times(9, (i) => status(`Deploying the site, ETA ${90 - i * 10}s`))],
    ["a clock", times(6, (i) => use("get_time", {}, `10:00:0${i}`))],
    ["a short wait", [...times(5, () => status("status: pending")), status("status: done")]],
    ...[
      "Deploying...",
      "ContainerCreating",
      '{"done":false}',
      `{"status":"provisioning","spec":"${"x".repeat(900)}"}`,
    ].map((output): [string, Scene[]] => [`a short wait on ${output.slice(0, 24)}`, times(5, () => status(output))]),
    ["a wait with a tool that sleeps", times(5, () => [status("stage 2"), use("sleep", { seconds: 30 }, "ok")])],
    ["a long wait with pauses", times(10, () => [status("status: queued"), sh("sleep 60")])],
    ["scrolling down a page", times(5, () => use("browser_scroll", { to: "down" }, "Scrolled"))],
    [
      "going back to a list between its items",
      times(6, (i) => [
        use("open_url", { url: "https://shop.test/list" }, listing("list")),
        use("open_url", { url: `https://shop.test/item/${i}` }, listing(i)),
      ]),
    ],
    [
      "no flights to several cities",
      ["Paris", "Rome", "Oslo", "Bern"].map((to) => use("search_flights", { from: "New York JFK", to }, "[]")),
    ],
    ["logs that hold errors", times(9, (i) => use("query_logs", { service: i }, `ERROR timeout\n${listing(i)}`))],
    ["logs that hold errors, through a shell", times(9, (i) => sh(`kubectl logs p${i}`, `ERROR timeout\n${i}`))],
    ["a search of logs for errors", times(6, (i) => sh(`grep ERROR app${i}.log`, "ERROR upstream timed out"))],
    ["tickets that quote an error", times(6, (id) => use("get_ticket", { id }, `Ticket ${id}\nError: card declined`))],
    ["one file, page by page", times(12, (i) => sh(`sed -n '${i * 40 + 1},${i * 40 + 40}p' big.py`, listing(i, 40)))],
    ["the same edit in many files", times(30, (i) => edit(`src/m${i}.py`, "import new"))],
    [
      "the same edit in many files, in the same words",
      times(12, (i) => use("edit_file", { path: `m${i}.py` }, i === 7 ? "Error: read-only" : "ok", routine)),
    ],
    ["passing tests after each new edit", times(8, (i) => [edit("a.py", `step ${i}`), passingTest])],
    ["fewer failing tests each time", times(10, (i) => [edit("a.py", `fix ${i}`), sh("pytest", failingList(20 - i))])],
    [
      "three tries at a fix, and then a pass",
      [...times(3, (i) => [edit("a.py", `try ${i}`), failingTest]), edit("a.py", "fix"), passingTest],
    ],
    ["the same answer for different items", times(12, (i) => use("get_stock", { sku: `A${i}` }, "in stock"))],
    [
      "no flights on several days",
      times(8, (i) => use("search_flights", { from: "JFK", to: "SEA", day: `2026-05-1${i}` }, "[]")),
    ],
    [
      "some lookups in a list that fail",
      times(16, (i) => use("get_order", { id: i }, i % 2 ? "Error: no such order" : `order ${i}`)),
    ],
    ["identical files in different folders", times(10, (i) => sh(`cat pkg${i}/tsconfig.json`, listing("same")))],
    [
      "a search widened twice",
      ["parse header name", "parse header", "parse header field"].map((query) => search(query)),
    ],
    [
      "different names missing from one file",
      ["alpha", "beta", "gamma", "delta", "omega"].map((name) =>
        sh(`grep -n ${name} src/deep/tree/of/folders/file.py`),
      ),
    ],
    ["turning pages", times(8, (i) => [use("next_page", {}, "ok"), use("read_page", {}, listing(i))])],
    ["screenshots", times(8, () => use("take_screenshot", {}, ""))],
    [
      "results that hold more than their text",
      times(8, () => ({ uses: [{ tool: "plot", input: {}, output: listing("caption", 20), hasOtherContent: true }] })),
    ],
    ["identical calls in one reply", [{ uses: Array(5).fill({ tool: "roll", input: {}, output: "4" }) }]],
    [
      "the user asking the same again",
      times(5, () => [status("state: blocked"), say("It is blocked."), user("What is the state of my job?")]),
    ],
    [
      "a program that prints an error and ends well",
      times(5, (i) => [edit("a.py", `${i}`), sh("python demo.py", "<returncode>0</returncode>\nError: bad input")]),
    ],
    [
      "restoring output that was shortened",
      [
        sh("make", listing("log", 60)),
        ...times(8, (i) => use("read_output", { handle: "h", line: i }, listing("log", i + 5))),
      ],
    ],
    [
      "long results that differ only in the middle",
      times(4, (i) => status(`${"a\n".repeat(20_000)}${i}${"b\n".repeat(20_000)}`)),
    ],
    ["deep inputs that differ only at the bottom", times(4, (i) => use("put", { a: { b: { c: { d: [i] } } } }, "ok"))],
  ])("%s", async (_, scenes) => {
    expect((await watch(scenes)).flatMap(({ firings }) => firings)).toEqual([]);
  });
});
