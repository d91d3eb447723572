import { ChatAnthropic } from "@langchain/anthropic";
import { ReasonBlocks } from "@rb/core";
import { forCodeReview, makeLangchainTools, rbMiddleware } from "@rb/langchain";
import { CodebaseMemory, PRReviewETraceStore } from "@rb/memory";
import { openStore } from "@rb/store";
import { type FakeReply, inTurns, startFakeProvider, tempPath, YAML_ERROR } from "@rb/testing";
import { createAgent, tool } from "langchain";
import { expect, it, onTestFinished } from "vitest";
import { z } from "zod";

async function scripted(...replies: (FakeReply | string)[]) {
  const provider = await startFakeProvider(inTurns(...replies));
  onTestFinished(() => provider.close());
  const model = new ChatAnthropic({ model: "claude-sonnet-4-5", apiKey: "dummy", anthropicApiUrl: provider.url });
  const lastRequest = () =>
    provider.requests
      .at(-1)
      ?.messages.map(({ text }) => text)
      .join("\n") ?? "";
  return { model, lastRequest };
}

const calling = (name: string, input: object): FakeReply => ({ toolCalls: [{ name, input }] });
const asking = (content: string) => ({ messages: [{ role: "user", content }] });

/** One life of a process: it opens the store, runs an agent whose script fails with `error`, and closes. */
async function runAgent(path: string, runId: string, error: string, commands: string[]): Promise<string> {
  let installed = false;
  const bash = tool(
    ({ command }) => {
      installed ||= command === "pip install pyyaml";
      return installed ? "Done" : `Connecting with DB_PASSWORD=hunter22\nTraceback (most recent call last):\n${error}`;
    },
    { name: "bash", description: "Runs a command.", schema: z.object({ command: z.string() }) },
  );
  const { model, lastRequest } = await scripted(
    ...commands.map((command) => calling("bash", { command })),
    "Finished.",
  );
  await using backend = openStore(path);
  const rb = new ReasonBlocks({ backend });
  await createAgent({ model, tools: [bash], middleware: [rbMiddleware(rb, { runId })] }).invoke(
    asking(`Do the ${runId} job.`),
  );
  await rb.reportOutcome(runId, "success");
  await rb.close();
  return lastRequest();
}

it("shows one run's lesson to a later run with the same error, and to no other", async () => {
  const path = tempPath();
  await runAgent(path, "report", YAML_ERROR, ["python report.py", "pip install pyyaml", "python report.py"]);

  const sameError = await runAgent(path, "export", YAML_ERROR, ["python export.py"]);
  expect(sameError).toMatch(/\[REASONBLOCKS\].*quoted evidence.*pip install pyyaml/s);
  expect(
    await runAgent(path, "chart", "ModuleNotFoundError: No module named 'lxml'", ["python chart.py"]),
  ).not.toContain("pyyaml");
  expect(await runAgent(path, "totals", "KeyError: 'total'", ["python totals.py"])).not.toContain("pyyaml");

  await using store = openStore(path);
  expect(await store.patterns.list()).toMatchObject([{ sourceTraceId: "report", counts: { shown: 1, succeeded: 1 } }]);
  const stored = JSON.stringify(await store.readRun("report"));
  expect(stored).toContain("DB_PASSWORD=[REDACTED]");
  expect(stored).not.toContain("hunter22");
});

it("lets one agent recall what another stored", async () => {
  await using backend = openStore(":memory:");
  const tools = makeLangchainTools(new CodebaseMemory({ codebaseId: "shop", backend }));
  const first = await scripted(
    calling("store_finding", { content: "Prices are kept in cents", file_path: "price.py" }),
    "Noted.",
  );
  await createAgent({ model: first.model, tools }).invoke(asking("Explore."));
  const second = await scripted(calling("recall_findings", { query: "price units" }), "I see.");
  await createAgent({ model: second.model, tools }).invoke(asking("Add a discount."));
  expect(second.lastRequest()).toMatch(/\[note\] price\.py .*Prices are kept in cents/);
});

it("hints at the review of a similar change, and at none for another", async () => {
  const etraceStore = new PRReviewETraceStore({ savePath: tempPath("reviews.json") });
  const prSignature = "Retry failed webhook deliveries with exponential backoff in webhooks/sender.py";
  await etraceStore.store({ prSignature, review: "The backoff has no upper bound." });
  const requestFor = async (change: string) => {
    const { model, lastRequest } = await scripted("Looks fine.");
    await createAgent({ model, middleware: [forCodeReview({ etraceStore })] }).invoke(asking(change));
    return lastRequest();
  };
  expect(await requestFor(`${prSignature}, second try`)).toContain("no upper bound");
  expect(await requestFor("Rename the settings page")).not.toContain("backoff");
});
