import { expect } from "@playwright/test";
import { expectUsable, goTo, test } from "./fixtures.js";

test("an experiment gives a verdict, intervals and a daily curve", async ({ page, tenant }) => {
  await tenant.addArm("rollout", "on", 2, 20_000);
  await tenant.addArm("rollout", "off", 2, 40_000);
  await page.goto(tenant.link);
  await goTo(page, "Experiments");
  await page.getByRole("link", { name: "rollout" }).click();
  await expect(page.getByText(/not enough runs yet/i)).toBeVisible();
  await expect(page.locator(".effect .good")).toHaveCount(0);

  await tenant.addArm("rollout", "on", 24, 20_000);
  await tenant.addArm("rollout", "off", 24, 40_000);
  await expect(page.getByRole("row", { name: /^Success rate/ })).toContainText(/75% 55% to 88%.*75% 55% to 88%/);
  await expect(page.locator("section", { hasText: "Change in cost per run" })).toContainText(/−\d+% −\d+% to −\d+%/);
  await expect(page.getByRole("img", { name: /rb on: \$.*rb off: \$|rb off: \$.*rb on: \$/ })).toBeVisible();
  await expect(page.locator(".effect .figure.good")).toHaveCount(1);
  await expectUsable(page);
  await page.getByRole("link", { name: "rb off" }).click();
  await expect(page.locator("tbody tr")).toHaveCount(24);
});

test("uneven arms are flagged, until the planned share explains them", async ({ page, tenant }) => {
  await tenant.addArm("canary", "on", 3, 20_000);
  await tenant.addArm("canary", "off", 27, 20_000);
  await page.goto(tenant.link.replace("/app/", "/app/experiments/report?id=canary"));
  await expect(page.getByRole("alert")).toContainText("Sample ratio mismatch. 3 units are on and 27 off");
  await page.getByLabel("Planned % on").fill("10");
  await page.keyboard.press("Enter");
  await expect(page.getByText("where 10% should be on")).toBeVisible();
  await goTo(page, "Experiments");
  await page.getByRole("link", { name: "canary" }).click();
  await expect(page.getByText("where 10% should be on")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("an experiment with no prices says so", async ({ page, tenant }) => {
  for (const arm of ["on", "off"])
    await tenant.addRun(
      arm,
      { metadata: { experiment_id: "local", arm } },
      [{ tokens: 900, step_model: "own-model" }],
      "success",
    );
  await page.goto(tenant.link.replace("/app/", "/app/experiments/report?id=local"));
  await expect(page.getByText(/Cost cannot be compared.*no price/)).toBeVisible();
  await expect(page.getByText("an arm has no priced run")).toBeVisible();
});
