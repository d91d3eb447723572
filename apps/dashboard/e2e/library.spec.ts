import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { at, confirm, expectUsable, goTo, test } from "./fixtures.js";
import { newTenant, RECOVERY, shell } from "./tenant.js";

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

test("a finding shows that its file changed, and its correction outlasts a prune", async ({ page, rb }) => {
  writeFileSync(join(rb.cwd, "tax.py"), "rate = 1\n");
  for (const finding of ["The rate is 1", "The rate is a number", "The rate is odd"])
    await rb.run("memory", "add", finding, "--file", "tax.py");
  writeFileSync(join(rb.cwd, "tax.py"), "rate = 2\n");
  // A server looks at the files itself only where its store is the project's own.
  if (process.env.RB_TEST_POSTGRES) await rb.run("memory", "list");
  await page.goto(at(rb.link, "findings?org_id=default"));
  const card = (text: string) => page.getByRole("article").filter({ hasText: text });
  await expect(card("File changed since")).toHaveCount(3);
  await card("is 1").getByRole("button", { name: "Edit" }).click();
  await page.getByRole("textbox", { name: "Finding" }).fill("The rate is 2");
  await confirm(page, "Save");
  await card("a number").getByRole("button", { name: "Still true" }).click();
  await expect(card("File changed since")).toHaveCount(1);
  await rb.run("memory", "prune");
  await page.reload();
  await expect(page.getByRole("paragraph")).toHaveText(["The rate is a number", "The rate is 2"]);
});

test("findings can be added, and seen across all projects", async ({ page, rb, tenant }) => {
  await page.goto(at(tenant.link, "findings"));
  await expect(page.getByRole("main")).toContainText(`--url ${rb.url} --org ${tenant.org}`);
  await tenant.send("POST", "findings/app?project_id=shop", { content: "Carts expire" });
  await page.getByRole("button", { name: "Add a finding" }).click();
  await page.getByRole("dialog").getByLabel("Codebase").fill("app");
  await page.getByRole("textbox", { name: "Finding" }).fill("Sessions expire");
  await confirm(page, "Save");
  await page.getByRole("searchbox").fill("expire");
  await expect(page.getByRole("paragraph")).toHaveText(["Sessions expire", "Carts expire"]);
  await page.getByLabel("Project").selectOption("shop");
  await expect(page.getByRole("paragraph")).toHaveText(["Carts expire"]);
});

test("deleting a page's last row goes back a page", async ({ page, tenant }) => {
  await tenant.send("POST", "findings/app/batch", {
    findings: Array.from({ length: 51 }, (_, i) => ({ content: `Fact ${i}` })),
  });
  await page.goto(at(tenant.link, "findings?offset=50"));
  await deleteOnlyItem(page);
  await expect(page.getByRole("article")).toHaveCount(50);
  await tenant.addRun("only", {}, []);
  await page.goto(at(tenant.link, "?offset=100"));
  await expect(page.locator("tbody tr")).toHaveCount(1);
});

test("a lesson's code keeps its lines, and a project's key only reads it", async ({ page, rb, tenant }) => {
  const edit = {
    path: "total.py",
    old_str: "return total",
    new_str: "if total:\n    total = round(total)\nreturn total",
  };
  const check = (output: string) => shell("npm test", output);
  const steps = [
    check("AssertionError: invoice total 10.004 is not 10"),
    { action: "edit_file", action_input: edit },
    check("4 passed"),
  ];
  await tenant.addRun("taught", {}, steps, "success");
  await expect.poll(() => tenant.send("GET", "library/patterns?tier=e1")).toHaveLength(1);
  await page.goto(at((await newTenant(rb, tenant.org, "--project", "shop")).link, "patterns"));
  expect(await page.locator("article code").innerText()).toBe("if total:\n    total = round(total)");
  await expect(page.getByRole("button", { name: "Delete" })).toHaveCount(0);
});
