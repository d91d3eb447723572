import { openStore, type Store } from "@rb/store";
import { type ShellStep, sampleStep, shellRun, tempPath, YAML_ERROR, YAML_RECOVERY } from "@rb/testing";
import type { TelemetryEvent } from "@rb/types";
import Libsql from "libsql";
import { expect, it, vi } from "vitest";

const finish = (runId: string, outcome: string): TelemetryEvent => ({ kind: "finish", runId, outcome, implied: false });
const cure = (error: string, command: string): ShellStep[] => [
  ["python a.py", error],
  [command, "ok"],
  ["python a.py", "ok"],
];
const answering = (answer: object) => vi.fn(async () => `Here it is:\n${JSON.stringify(answer)}`);

async function learn(store: Store, events: TelemetryEvent[]) {
  await store.telemetry.send(events);
  await store.distill();
  return store.patterns.list();
}

it("distils in the background, with no call to distill or close", async () => {
  await using store = openStore(":memory:");
  await store.telemetry.send(shellRun("run", YAML_RECOVERY));
  await expect.poll(() => store.patterns.list(), { timeout: 20_000 }).toHaveLength(1);
});

it("distils a run once, however often it is finished, and by however many stores", async () => {
  const path = tempPath();
  const distillModel = answering({ useful: true });
  await using store = openStore(path, { distillModel });
  await using other = openStore(path, { distillModel });
  await Promise.all([store, other].map((each) => learn(each, shellRun("run", YAML_RECOVERY))));
  await Promise.all([store.distill(), other.distill()]);
  expect(await learn(store, [finish("run", "success")])).toMatchObject([{ counts: { taught: 1 } }]);
  expect(distillModel).toHaveBeenCalledTimes(1);
});

it("learns from a later turn, without bringing back a lesson that was removed", async () => {
  await using store = openStore(":memory:");
  const [first] = await learn(store, shellRun("run", YAML_RECOVERY));
  expect(await store.patterns.remove(first?.patternId ?? "")).toBe(true);
  const longer = shellRun("run", [...YAML_RECOVERY, ...cure("No module named lxml", "pip install lxml")]);
  expect(await learn(store, longer)).toMatchObject([{ fields: { unlock: "`pip install lxml`" } }]);
});

it("takes over a run whose distiller died", async () => {
  const path = tempPath();
  await using store = openStore(path);
  await learn(store, shellRun("run", YAML_RECOVERY).slice(0, -1));
  new Libsql(path).exec(`update runs set distill_at = ${Date.now() - 1}`);
  expect(await learn(store, [])).toHaveLength(1);
});

it("counts each run that was shown a pattern once, under its latest grade", async () => {
  await using store = openStore(":memory:");
  const [{ patternId } = { patternId: "" }] = await learn(store, shellRun("teacher", YAML_RECOVERY));
  const shown = (runId: string, step: number, applied = true): TelemetryEvent => ({
    kind: "step",
    runId,
    step: sampleStep(step, { applied, notes: [{ source: "e1", text: "", patternId }] }),
  });
  const countsAfter = async (...events: TelemetryEvent[]) => (await learn(store, events))[0]?.counts;
  expect(await countsAfter(shown("a", 0), shown("a", 1), shown("shadow", 0, false))).toEqual({
    taught: 1,
    shown: 1,
    succeeded: 0,
    failed: 0,
  });
  expect(await countsAfter(finish("a", "failure: timeout"), finish("shadow", "success"))).toMatchObject({
    succeeded: 0,
    failed: 1,
  });
  expect(await countsAfter(finish("a", "success"), finish("a", "success"))).toMatchObject({ succeeded: 1, failed: 0 });
  expect(await countsAfter(finish("late", "success"), shown("late", 0))).toMatchObject({ shown: 2, succeeded: 2 });
});

it("replaces a cure that a later run found useless, unless a person wrote it", async () => {
  await using store = openStore(":memory:");
  await learn(store, shellRun("old", cure(YAML_ERROR, "pip install yamllib")));
  const [merged] = await learn(store, shellRun("new", YAML_RECOVERY));
  expect(merged).toMatchObject({
    counts: { taught: 2 },
    fields: { unlock: "`pip install pyyaml`", deadEnds: ["`pip install yamllib`"] },
  });
  await store.patterns.revise(merged?.patternId ?? "", { unlock: "Activate the project's environment first." });
  expect(await learn(store, shellRun("newer", cure(YAML_ERROR, "uv sync")))).toMatchObject([
    { counts: { taught: 3 }, fields: { unlock: "Activate the project's environment first." } },
  ]);
});

it("does not hold a replaced cure's record against the new one", async () => {
  await using store = openStore(":memory:");
  const [{ patternId } = { patternId: "" }] = await learn(store, shellRun("old", cure(YAML_ERROR, "pip install y")));
  const shown = (runId: string): TelemetryEvent => ({
    kind: "step",
    runId,
    step: sampleStep(0, { notes: [{ source: "e1", text: "", patternId }] }),
  });
  const cured = (runId: string, command: string) => learn(store, shellRun(runId, cure(YAML_ERROR, command)));
  await learn(store, [shown("misled"), finish("misled", "failure"), shown("graded-late")]);
  expect(await cured("same", "pip install y")).toMatchObject([{ counts: { shown: 2, failed: 1 } }]);

  await cured("new", "pip install pyyaml");
  await learn(store, [finish("graded-late", "failure")]);
  expect(await cured("longer", "pip install --user pyyaml")).toMatchObject([
    { fields: { unlock: "`pip install pyyaml`" }, counts: { taught: 4, shown: 0, succeeded: 0, failed: 0 } },
  ]);

  await learn(store, [shown("next"), finish("next", "failure")]);
  expect(await store.patterns.revise(patternId, { deadEnds: [] })).toMatchObject({ counts: { failed: 1 } });
  const corrected = await store.patterns.revise(patternId, { unlock: "Run uv sync." });
  expect(corrected).toMatchObject({ counts: { shown: 0, failed: 0 } });
  expect(await store.patterns.list()).toEqual([corrected]);
});

it("matches a revised situation, and not the old one", async () => {
  await using store = openStore(":memory:");
  const [pattern] = await learn(store, shellRun("run", YAML_RECOVERY));
  await store.patterns.revise(pattern?.patternId ?? "", { situation: "Docker daemon unreachable" });
  expect(await store.patterns.retrieve({ context: "the docker daemon is unreachable", topK: 1 })).toMatchObject([
    { similarity: 1 },
  ]);
  expect(await store.patterns.retrieve({ context: YAML_ERROR, topK: 1 })).toEqual([]);
  expect(await store.scoped({ orgId: "other" }).patterns.remove(pattern?.patternId ?? "")).toBe(false);
});

it("keeps apart the organisations that runs name, in a store with no keys", async () => {
  await using store = openStore(":memory:");
  const [, ...rest] = shellRun("run", YAML_RECOVERY);
  await learn(store, [{ kind: "start", runId: "run", run: { runId: "run", orgId: "acme" } }, ...rest]);
  const found = (orgId?: string) => store.patterns.retrieve({ context: YAML_ERROR, topK: 1, orgId });
  expect([(await found("acme")).length, (await found("globex")).length, (await found()).length]).toEqual([1, 0, 0]);
});

it("lets a model reword or drop a lesson, and masks what it says", async () => {
  const reworded = answering({ useful: true, dead_ends: [], unlock: "Install pyyaml with API_TOKEN=abcd1234" });
  await using store = openStore(":memory:", { distillModel: reworded });
  expect(await learn(store, shellRun("run", YAML_RECOVERY))).toMatchObject([
    { fields: { unlock: "Install pyyaml with API_TOKEN=[REDACTED]" } },
  ]);
  await using strict = openStore(":memory:", { distillModel: answering({ useful: false }) });
  expect(await learn(strict, shellRun("run", YAML_RECOVERY))).toEqual([]);
});

it("lets a model neither make up a dead end nor lose one by leaving the field out", async () => {
  await using inventive = openStore(":memory:", { distillModel: answering({ useful: true, dead_ends: ["Reboot"] }) });
  expect(await learn(inventive, shellRun("run", cure(YAML_ERROR, "pip install pyyaml")))).toMatchObject([
    { fields: { deadEnds: [] } },
  ]);
  await using terse = openStore(":memory:", { distillModel: answering({ useful: true }) });
  expect(await learn(terse, shellRun("run", YAML_RECOVERY))).toMatchObject([
    { fields: { deadEnds: ["`pip install yamllib`"] } },
  ]);
});

it("keeps the quoted lesson when the model fails, and says so", async () => {
  const onError = vi.fn();
  await using store = openStore(":memory:", { distillModel: async () => "I cannot help", onError });
  expect(await learn(store, shellRun("run", YAML_RECOVERY))).toMatchObject([
    { fields: { unlock: "`pip install pyyaml`" } },
  ]);
  expect(onError).toHaveBeenCalledExactlyOnceWith(
    expect.objectContaining({ message: expect.stringContaining("distillModel") }),
  );
});

it("keeps the lesson when onError itself throws", async ({ onTestFinished }) => {
  const warning = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  onTestFinished(() => warning.mockRestore());
  const onError = () => {
    throw new Error("The logger is down");
  };
  await using store = openStore(":memory:", { distillModel: async () => "I cannot help", onError });
  expect(await learn(store, shellRun("run", YAML_RECOVERY))).toHaveLength(1);
  expect(warning).toHaveBeenCalledWith(expect.stringContaining("The logger is down"), "RbWarning");
});
