import type { RulePackOptions } from "@rb/core";
import { describe, expect, test } from "vitest";
import {
  edit,
  failingTest,
  firedAt,
  freshRead,
  listing,
  passingTest,
  type Scene,
  say,
  sh,
  times,
  use,
  user,
  watch,
} from "./scenes.js";

const prod = user("continue");
const general: RulePackOptions = { pack: "general", maxToolCalls: 10 };
const review: RulePackOptions = {
  pack: "code_review",
  maxToolCalls: 20,
  failToPassTests: ["tests/test_parse.py::test_name"],
};
const ls = sh("ls src", "a.py");
const fix = (index: number): Scene => edit("src/a.py", `try ${index}`);
const newTools = ["deploy_site", "send_mail", "resize_image", "query_billing"].map((tool) =>
  use(tool, {}, `${tool} ok`),
);
const whole = sh("cat a.py", listing("a", 40));
const rereads = times(4, (i) => sh(`head -n ${i + 5} a.py`, listing("a", i + 5)));
const rulesOnly = (scenes: Scene[], rules: RulePackOptions | RulePackOptions[]) =>
  watch(scenes, { rules, enableMonitorSteering: false });

describe.each<[string, RulePackOptions, Scene[], Scene[]]>([
  ["loop", general, [ls, ls, ls], [ls, ls, fix(0), ls]],
  ["verification_skip", general, [fix(0), say("Done."), prod], [fix(0), passingTest, say("Done."), prod]],
  ["sprawl", general, [...times(7, freshRead), ...newTools], [...times(7, freshRead), ...newTools.slice(1)]],
  [
    "idle_reply",
    general,
    [say("I will look."), prod, say("Thinking."), prod],
    [say("Which file?"), user("a.py"), say("Which line?"), user("Line 3")],
  ],
  ["low_novelty_tail", general, [freshRead(0), whole, ...rereads], [whole, ...rereads]],
  [
    "repeated_error",
    review,
    times(3, (i) => [fix(i), failingTest]),
    [...times(2, (i) => [fix(i), failingTest]), fix(2), sh("pytest", "TypeError: new")],
  ],
  ["loop", review, [ls, ls, ls], [ls, ls, fix(0), ls]],
  ["budget_90", review, [fix(0), ...times(17, freshRead)], [fix(0), ...times(16, freshRead)]],
  [
    "edited_site_packages",
    review,
    [sh("sed -i s/a/b/ /venv/lib/site-packages/x/y.py")],
    [sh("cat /venv/lib/site-packages/x/y.py")],
  ],
  ["edited_site_packages", review, [edit("node_modules/x/index.js", "x")], [edit("src/node_modules.js", "x")]],
  ["edit_without_test", review, times(3, fix), [fix(0), fix(1), passingTest, fix(2)]],
  ["budget_50_no_edits", review, times(10, freshRead), [fix(0), ...times(9, freshRead)]],
  [
    "missed_fail_to_pass",
    review,
    [fix(0), sh("pytest tests/test_other.py", "1 passed")],
    [fix(0), sh("pytest tests/test_parse.py", "1 passed")],
  ],
])("%s of %j", (name, rules, firing, nearMiss) => {
  test("gives its note", async () => {
    expect((await rulesOnly(firing, rules)).at(-1)?.injectionSources).toEqual([`rule:${name}`]);
  });

  test("does not on a near miss", async () => {
    expect(firedAt(await rulesOnly(nearMiss, rules), `rule:${name}`)).toEqual([]);
  });
});

test("the first match wins, and then rests for 8 calls while the next may speak", async () => {
  const log = await rulesOnly(
    times(12, () => failingTest),
    { pack: "code_review" },
  );
  expect(firedAt(log, "rule:repeated_error")).toEqual([3, 12]);
  expect(firedAt(log, "rule:loop")).toEqual([4]);
  expect(log[3]?.stuck).toBe(true);
});

test("packs can be listed together, and name the user's tools", async () => {
  const rules: RulePackOptions[] = [
    { pack: "general", bashToolNames: ["box"], verifyTools: ["ci"], submitTools: ["ship"] },
    { pack: "code_review" },
  ];
  const change = use("box", { command: "sed -i s/a/b/ src/a.py" }, "");
  const ship = use("ship", {}, "Received");
  expect((await rulesOnly([change, ship], rules)).at(-1)?.injectionSources).toEqual(["rule:verification_skip"]);
  expect((await rulesOnly([change, use("ci", {}, "green"), ship], rules)).at(-1)?.injectionSources).toEqual([]);
});

test("a new request has a new budget", async () => {
  const log = await rulesOnly(
    [...times(9, freshRead), say("It is in a.py."), user("And the lexer?"), ...times(9, (i) => freshRead(i + 9))],
    review,
  );
  expect(log.flatMap(({ injectionSources }) => injectionSources)).toEqual([]);
});
