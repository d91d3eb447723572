import { openStore } from "@rb/store";
import { type ShellStep, sampleStep, shellRun, YAML_ERROR, YAML_RECOVERY } from "@rb/testing";
import type { TelemetryEvent } from "@rb/types";
import { expect, it } from "vitest";

async function lessonsFrom(events: TelemetryEvent[]) {
  await using store = openStore(":memory:");
  await store.telemetry.send(events);
  await store.distill();
  return (await store.patterns.list()).map(({ fields }) => fields);
}
const fromShell = (...steps: ShellStep[]) => lessonsFrom(shellRun("run", steps));

type ToolStep = [name: string, input: object, text: string, isError?: boolean];
const fromTools = (...steps: ToolStep[]) =>
  lessonsFrom([
    ...steps.flatMap(([name, input, text, isError = false], step): TelemetryEvent[] => [
      {
        kind: "step",
        runId: "run",
        step: sampleStep(step, { actions: [{ id: "c", name, input: JSON.stringify(input) }] }),
      },
      { kind: "results", runId: "run", step, results: [{ callId: "c", text, isError }] },
    ]),
    { kind: "finish", runId: "run", outcome: "completed", implied: true },
  ]);

const ROUNDING = "AssertionError: invoice total 10.004 is not 10.00";

it("quotes the task, the error, the dead end and the cure", async () => {
  expect(await fromShell(...YAML_RECOVERY)).toEqual([
    {
      situation: `Task: Fix the report\nError: ${YAML_ERROR}`,
      deadEnds: ["`pip install yamllib`"],
      unlock: "`pip install pyyaml`",
    },
  ]);
});

it("gives each of a chain of errors its own cure", async () => {
  const lessons = await fromShell(
    ["python app.py", "ModuleNotFoundError: No module named 'pytz'"],
    ["pip install pytz && python app.py", "ModuleNotFoundError: No module named 'lxml'"],
    ["pip install lxml && python app.py", "ok"],
  );
  expect(lessons.map(({ unlock }) => unlock).sort()).toEqual(["`pip install lxml`", "`pip install pytz`"]);
});

it("learns another way to run the same thing", async () => {
  expect(
    await fromShell(
      ["pytest tests/billing", "bash: line 1: pytest: command not found"],
      ["./runtests.py billing", "Ran 4 tests\nOK"],
    ),
  ).toMatchObject([{ deadEnds: ["`pytest tests/billing`"], unlock: "`./runtests.py billing` instead" }]);
});

it("learns a small edit, as the lines that changed", async () => {
  const edit = {
    path: "src/total.py",
    old_string: "def total():\n  return sum",
    new_string: "def total():\n  return round(sum, 2)",
  };
  expect(
    await fromTools(["run_tests", {}, ROUNDING], ["edit_file", edit, "Done"], ["run_tests", {}, "4 passed"]),
  ).toMatchObject([{ unlock: "in total.py, replace `return sum` with `return round(sum, 2)`" }]);
});

it("learns from tools that have nothing to do with code", async () => {
  const refund: ToolStep = ["refund", { order: 7 }, "The payment gateway session has expired", true];
  expect(await fromTools(refund, ["renew_session", {}, "Renewed"], ["refund", { order: 7 }, "Refunded"])).toMatchObject(
    [{ situation: "Error: The payment gateway session has expired", unlock: "`renew_session {}`" }],
  );
});

it("gives no unlock to a run that never recovered, but keeps what it tried", async () => {
  const failing: ShellStep = ["python report.py", YAML_ERROR];
  expect(
    await fromShell(failing, ["pip install yamllib", "ok"], failing, ["pip install yml", "ok"], failing, ["ls", "a"]),
  ).toMatchObject([{ deadEnds: ["`pip install yamllib`", "`pip install yml`"], unlock: "" }]);
});

it.each<[string, ShellStep[]]>([
  ["a run with no error", [["pytest", "4 passed"]]],
  [
    "a retry that happened to pass",
    [
      ["pytest", "ConnectionError: redis went away"],
      ["pytest", "4 passed"],
    ],
  ],
  [
    "a cure that was never checked",
    [
      ["python a.py", YAML_ERROR],
      ["pip install pyyaml", "ok"],
    ],
  ],
  [
    "other tests that pass",
    [
      ["pytest tests/invoice.py", ROUNDING],
      ["pytest tests/invoice.py -k header", "1 passed"],
    ],
  ],
  [
    "a check that was edited away",
    [
      ["python check.py", ROUNDING],
      ["sed -i '/invoice total/d' check.py", ""],
      ["python check.py", "ok"],
    ],
  ],
  [
    "an error that a file only quotes",
    [
      ["cat ISSUE.md", YAML_ERROR],
      ["pip install pyyaml", "ok"],
      ["cat ISSUE.md", "Fixed"],
    ],
  ],
  [
    "a typing slip",
    [
      ["python a.py", "IndentationError: unexpected indent"],
      ["sed -i 's/  x/x/' b.py", ""],
      ["python a.py", "ok"],
    ],
  ],
  [
    "an error that names nothing",
    [
      ["make", "Process exited with code 2"],
      ["npm install", "ok"],
      ["make", "ok"],
    ],
  ],
])("learns nothing from %s", async (_, steps) => {
  expect(await fromShell(...steps)).toEqual([]);
});

it("names the task by its own title, not by a harness's wrapping", async () => {
  const task =
    "<uploaded_files>\n/testbed\n</uploaded_files>\n<pr_description>\nExport fails\nSteps\n</pr_description>";
  expect(await lessonsFrom(shellRun("run", YAML_RECOVERY, task))).toMatchObject([
    { situation: `Task: Export fails\nError: ${YAML_ERROR}` },
  ]);
});

it("keeps the lines of code, and their indentation", async () => {
  const edit = {
    path: "src/total.py",
    old_str: "    return total",
    new_str: "    if total:\n        total = round(total, 2)\n    return total",
  };
  const [lesson] = await fromTools(
    ["run_tests", {}, ROUNDING],
    ["edit_file", edit, "Done"],
    ["run_tests", {}, "1 passed"],
  );
  expect(lesson?.unlock).toBe("in total.py, add `if total:\n    total = round(total, 2)`");
});

it("keeps no customer's ids, in the error, the dead end or the cure", async () => {
  const who = { user_id: "mia_li_3668", reservation_id: "ZFA04Y", email: "mia@example.com", last_name: "Okafor" };
  const lessons = await fromTools(
    ["refund", { ...who, method: "cash" }, "Error: unsupported refund method cash for ZFA04Y (cus_N3x9Lq2ZpT)", true],
    ["refund", { ...who, method: "card" }, "Refunded"],
  );
  expect(lessons).toMatchObject([{ unlock: expect.stringContaining('"method":"card"') }]);
  expect(JSON.stringify(lessons)).not.toMatch(/mia|ZFA04Y|Okafor|N3x9/);
});

it("keeps the codes and versions that name an error", async () => {
  const error = "error TS2307: Cannot find module 'left-pad' for manylinux_2014 on port 5432";
  const [lesson] = await fromShell(["npx tsc", error], ["npm install left-pad@1.3.0 && npx tsc", "ok"]);
  expect(lesson).toMatchObject({ situation: expect.stringContaining(error), unlock: "`npm install left-pad@1.3.0`" });
});
