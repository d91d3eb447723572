import { ReasonBlocks } from "@rb/core";
import { expect, it } from "vitest";
import { withDatabase } from "../src/backend/with-database.js";
import { runRb } from "./run-rb.js";
import { newDatabase, serve } from "./server/serve.js";

/** A store with two ungraded runs, each of which claims a refund that was refused. */
async function storeWithRuns(): Promise<string> {
  const { db } = await newDatabase();
  await withDatabase(
    db,
    async (backend) => {
      for (const runId of ["ticket-4711", "ticket-4712"]) {
        const session = new ReasonBlocks({ backend }).session({ runId, task: `Refund \u001b[31m${runId}` });
        const decision = await session.beginStep({ thought: "", action: "refund", observation: "Error: too late" });
        session.checkFinish("I have issued your refund.");
        session.endStep(decision);
        await session.close();
      }
    },
    { create: true },
  );
  return db;
}

it("lists, shows and grades runs, in a store and on its server alike", async () => {
  const db = await storeWithRuns();
  const { url, key = "" } = await serve(db);
  const local = (...args: string[]) => runRb(["runs", ...args, "--db", db]);
  const remote = (...args: string[]) => runRb(["runs", ...args, "--url", url], { env: { REASONBLOCKS_API_KEY: key } });

  expect((await local("grade", "4711", "Success")).stdout).toBe("Graded ticket-4711: success (was completed)\n");
  const regraded = await remote("grade", "ticket-4711", "failure:no refund", "--json");
  expect(JSON.parse(regraded.stdout)).toEqual({
    runId: "ticket-4711",
    outcome: "failure: no refund",
    previous: "success",
  });

  const listed = await local("list", "--status", "failure");
  expect(listed.stdout).toMatch(/^id .* task\nticket-4711 .* failure .*Refund.*\n$/);
  expect(listed.stdout).not.toContain("\u001b");
  expect(await remote("list", "--status", "failure")).toEqual(listed);

  const shown = await local("show", "ticket-4712");
  expect(shown.stdout).toMatch(/completed \(ungraded\).*finish_check: You wrote "I have issued.*too\s+late/s);
  expect(await remote("show", "4712")).toEqual(shown);
});

it("grades nothing when the id or the outcome is unclear", async () => {
  const db = await storeWithRuns();
  const rb = (...args: string[]) => runRb(["runs", ...args, "--db", db]);
  const refusals: [string[], number, RegExp][] = [
    [["ticket-4711", "sucess"], 2, /Expected success, failure/],
    [["ticket-4711", "failure:", "no", "refund"], 2, /too many arguments/],
    [["ticket-47", "success"], 1, /several runs/],
    [["ticket 9", "success"], 1, /There is no run "ticket 9"/],
  ];
  for (const [args, code, message] of refusals)
    expect(await rb("grade", ...args)).toMatchObject({ code, stderr: expect.stringMatching(message) });
  const { runs } = JSON.parse((await rb("list", "--json")).stdout);
  expect(runs).toMatchObject([{ status: "ungraded" }, { status: "ungraded" }]);
});
