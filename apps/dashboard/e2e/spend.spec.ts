import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { expectUsable, goTo, test } from "./fixtures.js";
import { startRb } from "./rb-server.js";
import { shell } from "./tenant.js";

const TOOL = "<b>lookup</b>";

/** Two days and two models. The second call comes after the cache has expired. */
const recorded = {
  id: "recorded",
  agent: "support-bot",
  messages: [
    { role: "user", content: "Find order 7." },
    {
      ...{ role: "assistant", model: "claude-sonnet-4-6", timestamp: "2026-05-01T23:50:00Z" },
      tool_calls: [{ id: "a", function: { name: TOOL, arguments: "{}" } }],
      usage: { prompt_tokens: 100_000, cache_creation_input_tokens: 100_000, completion_tokens: 1000 },
    },
    { role: "tool", tool_call_id: "a", content: "Order 7 is paid. ".repeat(100) },
    {
      ...{ role: "assistant", content: "It is paid.", model: "claude-sonnet-4-6", timestamp: "2026-05-02T00:10:00Z" },
      usage: { prompt_tokens: 102_000, cache_creation_input_tokens: 102_000, completion_tokens: 500 },
    },
    { role: "user", content: "Thanks." },
    {
      ...{ role: "assistant", content: "Welcome.", model: "gpt-4o", timestamp: "2026-05-02T00:11:00Z" },
      usage: { prompt_tokens: 80_000, completion_tokens: 2000 },
    },
  ],
};

test("Spend breaks down a replayed bill, and adds it to real calls only when asked", async ({ page }) => {
  await using rb = await startRb();
  await page.goto(rb.link);
  await goTo(page, "Spend");
  await expect(page.getByText("rb replay --save")).toBeVisible();

  const folder = mkdtempSync(join(tmpdir(), "rb-spend-"));
  writeFileSync(join(folder, "run.json"), JSON.stringify(recorded));
  await rb.run("replay", folder, "--save").finally(() => rmSync(folder, { recursive: true }));
  await page.reload();
  const tile = (name: string) => page.locator(".tile").filter({ has: page.getByText(name, { exact: true }) });
  const row = (section: string, name: string) =>
    page.getByRole("region", { name: section }).getByRole("row").filter({ hasText: name });
  await expect(tile("Cost")).toContainText("$1.00");
  await expect(tile("rb would save")).toBeVisible();
  await expect(tile("Saved")).toHaveCount(0);
  await expect(row("Billed as", "Cache writes")).toContainText("$0.75");
  await expect(row("What fills the context", `${TOOL} results`)).toBeVisible();
  await expect(row("What cache misses added", "Expired in a pause")).toContainText("$0.345");
  await expect(row("By day", "2026-05-01")).toContainText("$0.390");
  await expect(row("By model", "gpt-4o")).toContainText("$0.220");
  await expect(row("Dearest runs", "Find order 7.")).toContainText("$1.00");
  await expectUsable(page);

  const post = (path: string, data: object) =>
    page.request.post(`${rb.url}/v1/monitor/${path}`, { data, headers: { authorization: `Bearer ${rb.key}` } });
  await post("runs", { run_id: "real", agent_name: "bugfixer" });
  await post("runs/real/steps", {
    ...shell("ls", "a.py"),
    step_index: 0,
    input_tokens: 0,
    cache_read_tokens: 0,
    output_tokens: 200_000,
  });
  await page.reload();
  await expect(page.getByRole("button", { name: /^Live/ })).toHaveAttribute("aria-pressed", "true");
  await expect(tile("Cost")).toContainText("$3.00");
  await expect(row("By agent", "support-bot")).toHaveCount(0);
  await page.getByRole("button", { name: "All together" }).click();
  await expect(tile("Cost")).toContainText("$4.00");
  await row("By agent", "support-bot").getByRole("link").click();
  await expect(tile("Cost")).toContainText("$1.00");
});
