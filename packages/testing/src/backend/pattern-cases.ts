import { expect, it } from "vitest";
import type { Tenant, Tenants } from "./backend-under-test.js";
import { shellRun, YAML_ERROR, YAML_RECOVERY } from "./sample-events.js";

const E1_GATE = 0.8;
const SAME_ERROR = `I will run the exporter and see what it writes.\n${YAML_ERROR}`;

const retrieve = ({ patterns }: Tenant, context: string) => patterns.retrieve({ tier: "e1", context, topK: 5 });

export function patternCases(tenants: () => Promise<Tenants>): void {
  it("learns from a recovery, and passes the gate only for the same error", async () => {
    const { own, distill } = await tenants();
    await own.telemetry.send(shellRun("first", YAML_RECOVERY));
    await distill();
    const [pattern] = await retrieve(own, SAME_ERROR);
    expect(pattern).toMatchObject({ tier: "e1", sourceTraceId: "first" });
    expect(pattern?.similarity).toBeGreaterThanOrEqual(E1_GATE);
    expect(pattern?.fields.situation).toContain(YAML_ERROR);
    expect(pattern?.fields.unlock).toContain("pip install pyyaml");
    const unrelated = await retrieve(own, "The report needs a new column.\nKeyError: 'total' is not a named module");
    expect(unrelated.filter(({ similarity }) => similarity >= E1_GATE)).toEqual([]);
  });

  it("learns nothing until the run has finished", async () => {
    const { own, distill } = await tenants();
    await own.telemetry.send(shellRun("open", YAML_RECOVERY).slice(0, -1));
    await distill();
    expect(await retrieve(own, SAME_ERROR)).toEqual([]);
  });

  it("merges the same lesson from several runs", async () => {
    const { own, distill } = await tenants();
    await Promise.all(["a", "b", "b", "c"].map((id) => own.telemetry.send(shellRun(id, YAML_RECOVERY, `Task ${id}`))));
    await distill();
    expect(await retrieve(own, SAME_ERROR)).toHaveLength(1);
  });

  it("never shows a lesson to another organisation, even one that names the first", async () => {
    const { own, other, distill } = await tenants();
    const [, ...rest] = shellRun("first", YAML_RECOVERY);
    await own.telemetry.send([{ kind: "start", runId: "first", run: { runId: "first", orgId: "named" } }, ...rest]);
    await distill();
    expect(await retrieve(own, SAME_ERROR)).toHaveLength(1);
    const query = { tier: "e1", context: SAME_ERROR, topK: 5, orgId: "named" } as const;
    expect(await other.patterns.retrieve(query)).toEqual([]);
  });

  it("answers an empty context with no lesson", async () => {
    const { own, distill } = await tenants();
    await own.telemetry.send(shellRun("first", YAML_RECOVERY));
    await distill();
    expect(await retrieve(own, "")).toEqual([]);
  });
}
