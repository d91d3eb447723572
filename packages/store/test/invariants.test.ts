import { openStore } from "@rb/store";
import { sampleStep } from "@rb/testing";
import fc from "fast-check";
import { afterAll, expect, it } from "vitest";

const store = openStore(":memory:");
afterAll(() => store.close());
let names = 0;

it("scores as if removed and revised findings had never been there", async () => {
  const content = fc.array(fc.constantFrom("cache", "token", "retry", "ledger", "parseDate", "数据"), {
    minLength: 1,
    maxLength: 5,
  });
  const operation = fc.record({ kind: fc.constantFrom("store", "store", "remove", "revise"), content, at: fc.nat() });
  const scores = async (codebase: string) => {
    const found = await store.findings.search(codebase, {
      query: "cache retry date 数据",
      topK: 100,
      scoreThreshold: 0,
    });
    return found.map(({ content, score }) => `${content} ${score}`).sort();
  };
  const property = fc.asyncProperty(fc.array(operation, { maxLength: 12 }), async (operations) => {
    const [used, fresh] = [`${names++}`, `${names++}`];
    for (const { kind, content, at } of operations) {
      const known = await store.findings.list(used);
      const id = known[at % known.length]?.id ?? "";
      if (kind === "store") await store.findings.store(used, [{ content: content.join(" ") }]);
      else if (kind === "remove") await store.findings.remove(used, [id]);
      else await store.findings.revise(used, id, { content: content.join(" ") });
    }
    await store.findings.store(
      fresh,
      (await store.findings.list(used)).map(({ content }) => ({ content })),
    );
    expect(await scores(used)).toEqual(await scores(fresh));
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

it("gives any text back as it was, as content and as a codebase's name", async () => {
  const text = fc.string({
    unit: fc.oneof(fc.constantFrom("\0", "\uffff", "0", "1", "'", "\\"), fc.string({ unit: "binary", maxLength: 1 })),
  });
  const property = fc.asyncProperty(text, async (odd) => {
    const codebase = `${names++}${odd}`;
    await store.findings.store(codebase, [{ content: `anchor ${odd}` }]);
    await store.findings.search(codebase, { query: odd, topK: 1, scoreThreshold: 0 });
    expect(await store.findings.list(codebase)).toMatchObject([{ content: `anchor ${odd}` }]);
  });
  await fc.assert(property, { seed: 1, numRuns: 80 });
});

it("keeps each stretch's worst step in a short health trace, in any order", async () => {
  const steps = fc.uniqueArray(fc.tuple(fc.nat(300), fc.nat(100)), { selector: ([step]) => step, minLength: 1 });
  const property = fc.asyncProperty(steps, async (scored) => {
    const runId = `${names++}`;
    await store.telemetry.send(
      scored.map(([step, score]) => ({ kind: "step", runId, step: sampleStep(step, { composite: score / 100 }) })),
    );
    const { stride = 0, peaks = [] } = (await store.readRun(runId))?.health ?? {};
    const worst = (at: number) =>
      Math.max(0, ...scored.filter(([step]) => Math.floor(step / stride) === at).map(([, score]) => score / 100));
    expect(peaks).toEqual(peaks.map((_, at) => worst(at)));
    expect(peaks.length).toBeLessThanOrEqual(32);
    expect(peaks.length * stride).toBeGreaterThan(Math.max(...scored.map(([step]) => step)));
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

it("keeps apart two projects that use one run id", async () => {
  const [web, api] = [
    store.scoped({ orgId: "acme", projectId: "web" }),
    store.scoped({ orgId: "acme", projectId: "api" }),
  ];
  await web.telemetry.send([{ kind: "start", runId: "run", run: { runId: "run", projectId: "api", task: "web's" } }]);
  expect(await api.readRun("run")).toBeNull();
  expect(await store.scoped({ orgId: "acme" }).readRun("run")).toMatchObject({ projectId: "web", task: "web's" });
});
