import { expect, type Page } from "@playwright/test";
import { expectUsable, goTo, test } from "./fixtures.js";
import { RECOVERY } from "./tenant.js";

const confirm = (page: Page, name: string) => page.getByRole("dialog").getByRole("button", { name }).click();

async function deleteOnlyItem(page: Page) {
  await page.getByRole("button", { name: "Delete" }).click();
  await confirm(page, "Delete");
}

test("a lesson can be found, edited and deleted, and a built-in pattern only read", async ({ page, tenant }) => {
  await tenant.addRun("taught", { task: "Write the report" }, RECOVERY, "success");
  await expect.poll(() => tenant.send("GET", "library/patterns?tier=e1")).toHaveLength(1);
  await page.goto(tenant.link);
  await goTo(page, "Patterns");
  await page.getByRole("searchbox").fill("zebra");
  await expect(page.getByText("No pattern matches")).toBeVisible();
  await page.getByRole("searchbox").fill("yaml");
  await page.getByRole("button", { name: "Edit" }).click();
  await page.getByLabel("Helped").fill("Install pyyaml first.");
  await expectUsable(page);
  await confirm(page, "Save");
  await expect(page.getByRole("definition").last()).toHaveText("Install pyyaml first.");
  await expectUsable(page);
  await deleteOnlyItem(page);
  await expect(page.getByRole("article")).toHaveCount(0);

  await page.getByRole("searchbox").fill("ModuleNotFoundError");
  await page.getByLabel("Tier").selectOption("e2");
  await expect(page.getByRole("article")).toContainText(["Built in"]);
  await expect(page.getByRole("article")).toHaveCount(1);
  await expect(page.getByRole("button", { name: "Edit" })).toHaveCount(0);
});

test("a finding can be found, edited and deleted", async ({ page, tenant }) => {
  for (const content of ["Sessions expire after thirty minutes", "The parser drops comments"]) {
    await tenant.send("POST", "findings/my-org%2Fapp", { content, file_path: "src/app.ts" });
  }
  await page.goto(tenant.link);
  await goTo(page, "Findings");
  await expect(page.getByRole("article")).toHaveCount(2);
  await expectUsable(page);
  await page.getByRole("searchbox").fill("session expired");
  await expect(page.getByRole("article")).toHaveCount(1);
  await page.getByRole("button", { name: "Edit" }).click();
  await page.getByRole("textbox", { name: "Finding" }).fill("Sessions expire after an hour");
  await confirm(page, "Save");
  await expect(page.getByRole("paragraph")).toHaveText("Sessions expire after an hour");
  await deleteOnlyItem(page);
  await expect(page.getByText("No finding matches")).toBeVisible();
});

test("a profile can be made, edited and deleted, and a refused form keeps what was typed", async ({ page, tenant }) => {
  await page.goto(tenant.link);
  await goTo(page, "Profiles");
  await expect(page.getByRole("article")).toHaveCount(3);
  await page.getByRole("button", { name: "New profile" }).click();
  await page.getByLabel("Name").fill("no spaces");
  await page.getByLabel("Semantic loop").fill("0.9");
  await confirm(page, "Save");
  await expect(page.getByRole("alert")).toContainText("profile_id");
  await page.getByLabel("Name").fill("strict");
  await confirm(page, "Save");
  await expect(page.getByRole("article")).toHaveCount(4);
  await expectUsable(page);

  await page.getByRole("searchbox").fill("strict");
  await expect(page.getByRole("article")).toHaveCount(1);
  await expect(page.getByRole("article")).toContainText("Semantic loop0.90");
  await page.getByRole("button", { name: "Edit" }).click();
  await page.getByLabel("Semantic loop").fill("0.45");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("article")).toContainText("Semantic loop0.45");
  await deleteOnlyItem(page);
  await expect(page.getByText("No profile matches")).toBeVisible();
});
