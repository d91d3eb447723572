import { expect } from "@playwright/test";
import { at, confirm, expectUsable, goTo, test } from "./fixtures.js";
import { startRb } from "./rb-server.js";
import { FAILING, newTenant } from "./tenant.js";

test("a row opens and deletes its own run, where another has the same id", async ({ page, tenant }) => {
  await tenant.addRun("twin", { task: "Of no project" }, [FAILING]);
  await tenant.addRun("twin", { task: "Of the shop", project_id: "shop" }, []);
  await page.goto(tenant.link);
  await page.getByRole("link", { name: "Of no project" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Of no project");
  await page.getByRole("button", { name: "Delete" }).click();
  await confirm(page, "Delete");
  await expect(page.locator("tbody").getByRole("link")).toHaveText(["Of the shop"]);
});

test("two organisations' experiments of one name each get their own report", async ({ page, rb, tenant }) => {
  await tenant.addArm("twins", "on", 2, 20_000);
  await (await newTenant(rb, "rival")).addArm("twins", "on", 3, 20_000);
  await page.goto(at(rb.link, "experiments"));
  await expect(page.getByRole("link", { name: "twins" })).toHaveCount(2);
  await expectUsable(page);
  await page
    .getByRole("row", { name: /twins rival/ })
    .getByRole("link")
    .click();
  await expect(page.getByRole("row", { name: /^Runs/ })).toContainText("3 3 graded");
});

test("a project alone picks its organisation, and the choice lasts from page to page", async ({ page, rb, tenant }) => {
  await tenant.addRun("run", { task: "In billing", project_id: "billing" }, []);
  await page.goto(rb.link);
  await page.getByLabel("Project").selectOption(`${tenant.org} / billing`);
  await page.getByRole("link", { name: "In billing" }).click();
  await goTo(page, "Findings");
  await goTo(page, "Profiles");
  await expect(page.getByLabel("Organisation")).toHaveValue(tenant.org);
  await page.getByRole("button", { name: "New profile" }).click();
  await page.getByLabel("Name").fill("strict");
  await confirm(page, "Save");
  await expect.poll(() => tenant.send("GET", "monitor/profiles?project_id=billing")).toHaveLength(4);
});

test("a page of one organisation's lessons does not claim to show all", async ({ page, rb, tenant }) => {
  await tenant.addRun("run", {}, []);
  await page.goto(rb.link);
  const chosen = page.getByLabel("Organisation").locator("option:checked");
  await expect(chosen).toHaveText("All organisations");
  await goTo(page, "Patterns");
  await expect(chosen).toHaveText("Choose an organisation");
});

test("one organisation's weights cannot be edited while another's load", async ({ page, rb, tenant }) => {
  await tenant.send("POST", "monitor/profiles", { profile_id: "strict" });
  await page.goto(at(rb.link, `profiles?org_id=${tenant.org}`));
  await expect(page.getByRole("button", { name: "Edit" })).toBeVisible();
  await page.route(/profiles\?org_id=default/, () => {});
  await page.getByLabel("Organisation").selectOption("default");
  await expect(page.getByText("Loading…")).toBeVisible();
  await expect(page.getByRole("button", { name: "Edit" })).toHaveCount(0);
});

test("saving one weight keeps a colleague's change to another", async ({ page, tenant }) => {
  await tenant.send("POST", "monitor/profiles", { profile_id: "strict" });
  await page.goto(at(tenant.link, "profiles"));
  await page.getByRole("button", { name: "Edit" }).click();
  await tenant.send("PATCH", "monitor/profiles/strict", { weights: { verification_skip: 0.77 } });
  await page.getByLabel("Semantic loop").fill("0.45");
  await confirm(page, "Save");
  await expect
    .poll(() => tenant.send("GET", "monitor/profiles/strict"))
    .toMatchObject({ weights: { verification_skip: 0.77, semantic_loop: 0.45 } });
});

test("signing out ends every tab, and leaves no filter for the next user", async ({ page, context, rb, tenant }) => {
  await tenant.send("POST", "findings/app?project_id=shop", { content: "The first user's" });
  const next = await newTenant(rb, `${tenant.org}-next`, "--name", "Ada");
  await next.send("POST", "findings/app", { content: "The next user's" });
  await page.goto(at(tenant.link, "findings?project_id=shop"));
  await expect(page.getByText("The first user's")).toBeVisible();
  const other = await context.newPage();
  await other.goto(page.url());
  await other.getByRole("button", { name: "Edit" }).click();
  await page.getByRole("button", { name: "Sign out" }).click();
  await other.getByLabel("API key").fill(next.key);
  await other.keyboard.press("Enter");
  for (const tab of [page, other]) {
    await expect(tab.getByRole("banner")).toContainText(`Ada (${next.org})`);
    await goTo(tab, "Findings");
    await expect(tab.getByText("The next user's")).toBeVisible();
  }
  await page.goto(`${rb.url}/app/findings?org_id=${tenant.org}&project_id=shop`);
  await expect(page.getByText("The next user's")).toBeVisible();
});

test("whoever came by the link stays signed in through a restart", async ({ page }) => {
  const rb = await startRb();
  try {
    await page.goto(rb.link);
    await expect(page.getByText("Admin (sign-in link)")).toBeVisible();
    await rb.restart();
    await page.goto("about:blank");
    await page.goto(rb.link);
    await expect(page.getByText("No runs yet")).toBeVisible();
  } finally {
    await rb[Symbol.asyncDispose]();
  }
});
