import { expect } from "@playwright/test";
import { expectUsable, goTo, test } from "./fixtures.js";
import { startRb } from "./rb-server.js";
import { FAILING } from "./tenant.js";

test("a shared link asks for a key, refuses a wrong one, then opens at its call", async ({ page, rb, tenant }) => {
  await tenant.addRun("team/run:1", { task: "Fix the parser" }, [FAILING, FAILING]);
  await page.goto(`${rb.url}/app/run?id=${encodeURIComponent("team/run:1")}&call=1`);
  await page.getByLabel("API key").fill("rb_live_wrong");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("refused that key");
  await expectUsable(page);

  await page.getByLabel("API key").fill(` ${tenant.key} `);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "Call 1" })).toBeVisible();
  await page.getByRole("button", { name: "Sign out" }).click();
  await page.reload();
  await expect(page.getByLabel("API key")).toBeVisible();
});

test("a revoked key takes its data off the page", async ({ page, rb, tenant }) => {
  await tenant.addRun("private", { task: "A private task" }, [FAILING]);
  await page.goto(tenant.link);
  await expect(page.getByText("A private task")).toBeVisible();
  expect(page.url()).not.toContain(tenant.key);
  await rb.run("keys", "revoke", tenant.id);
  await expect(page.getByRole("alert")).toContainText("revoked");
  await expect(page.getByText("A private task")).toHaveCount(0);
});

test("empty pages say how to get data in", async ({ page, tenant }) => {
  await page.goto(tenant.link);
  const hints = { Experiments: "experimentId", Patterns: "--save", Findings: "rb memory add", Runs: "rb demo" };
  for (const [section, hint] of Object.entries(hints)) {
    await goTo(page, section);
    await expect(page.getByRole("main")).toContainText(hint);
  }
  await expectUsable(page);
});

test("errors say what to do", async ({ page }) => {
  const rb = await startRb();
  try {
    await page.goto(rb.link.replace("/app/", "/app/run?id=gone"));
    await expect(page.getByRole("alert")).toContainText("may have been deleted");
  } finally {
    await rb[Symbol.asyncDispose]();
  }
  await goTo(page, "Runs");
  await expect(page.getByRole("alert")).toContainText("Check that rb serve is still running");
  await expect(page.getByText("Connecting")).toBeVisible();
});

test("HTML and script in a task, a thought and a finding are text", async ({ page, tenant }) => {
  const markup = `<img src=x onerror="document.title='hit'"><script>document.title='hit'</script><b>bold</b>`;
  await tenant.addRun("markup", { task: markup }, [
    { thought: markup, action: "bash", action_input: markup, observation: markup },
  ]);
  await tenant.send("POST", "findings/app", { content: markup });
  await page.goto(tenant.link);
  await page.getByRole("link", { name: markup }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(markup);
  await expect(page.getByRole("region", { name: "The chosen call" }).getByText(markup)).toHaveCount(3);
  await expect(page.locator("main img, main script, main b")).toHaveCount(0);
  await goTo(page, "Findings");
  await expect(page.getByText(markup)).toBeVisible();
  await expect(page.locator("main img, main script, main b")).toHaveCount(0);
});
