import { expect, type Page } from "@playwright/test";
import { at, confirm, expectUsable, test } from "./fixtures.js";
import { FAILING } from "./tenant.js";

const detailOf = (page: Page) => page.getByRole("region", { name: "The chosen call" });
const log = (lines: number) => Array.from({ length: lines }, (_, i) => `line ${i + 1} of the build log`);
const cutOf = (step: number, original_chars: number, text: string) => ({
  ...{ call_id: `c${step}`, result_of_step: step, original_chars, shortened_chars: text.length, text },
});

test("a cut is one numbered diff, linked from the call whose result it was", async ({ page, tenant }) => {
  const lines = log(40);
  const sent = [lines[0], "[38 lines left out]", lines[39]].join("\n");
  const clipped = `${log(30).join("\n")}\n[...]\n${log(30).join("\n")}`;
  await tenant.report("cut", [
    { result: lines.join("\n") },
    { result: clipped, edits: [cutOf(0, 1000, sent)] },
    { edits: [cutOf(1, 90_000, "line 1 of the build log")] },
  ]);
  await page.goto(at(tenant.link, "run?id=cut&call=0"));
  await page.getByRole("link", { name: "See how call 1 shortened this result" }).click();
  const diff = detailOf(page).getByRole("figure");
  await expect(diff.getByRole("insertion")).toHaveText("[38 lines left out]");
  await expect(diff.locator('[data-number="40"]')).toHaveText("line 40 of the build log");
  await expectUsable(page);
  await diff.getByRole("button", { name: "Show 32 more removed lines" }).click();
  await expect(diff.getByRole("deletion")).toHaveText(lines.slice(1, -1));
  await expect(page.getByText("itself clipped")).toHaveCount(0);
  await page.getByRole("link", { name: "See how call 2 shortened this result" }).click();
  await expect(detailOf(page)).toContainText(/itself clipped, to [\d,]+ of its 90,000/);
});

test("a fold shows its size, its reason and its account", async ({ page, tenant }) => {
  const fold = {
    steps: 12,
    account_call_ids: ["c0"],
    chars_saved: 48_000,
    thinking_dropped: 0,
    reason: "cache_expired" as const,
  };
  await tenant.report("folded", [{ result: "ok" }, { fold, edits: [cutOf(0, 2, "ok\nRead a.py, b.py")] }]);
  await page.goto(at(tenant.link, "run?id=folded"));
  await expect(page.getByText("Steps folded")).toBeVisible();
  await page.getByRole("button", { name: /Fold$/ }).click();
  await expect(detailOf(page)).toContainText(/12 old steps.*48,000 characters.*cache had expired/);
  await expect(detailOf(page).getByRole("insertion")).toHaveText("Read a.py, b.py");
});

test("the finish check's finding leads the page, and the run can be graded and graded again", async ({
  page,
  tenant,
}) => {
  const finding = { name: "finish_check", score: 1, advice: "No test has run since the last edit.", evidence: [] };
  await tenant.report("claimed", [{}, { firings: [finding] }]);
  await page.goto(at(tenant.link, "run?id=claimed"));
  await expect(page.getByText(/Finish check: the last reply.*No test has run/)).toBeInViewport();
  for (const [grade, outcome] of [
    ["Failed", "failure: by review"],
    ["Solved", "success: by review"],
  ] as const) {
    await page.getByRole("button", { name: "Grade" }).click();
    await page.getByRole("radio", { name: grade }).check();
    await page.getByLabel("Reason").fill("by review");
    await confirm(page, "Save");
    await expect(page.getByText(outcome)).toBeVisible();
  }
  expect(await tenant.send("GET", "monitor/runs/claimed")).toMatchObject({ status: "success" });
});

test("a lost call is flagged, a missing one is not swapped for another, and a shared one is in view", async ({
  page,
  tenant,
}) => {
  await tenant.report("gappy", [{ step: 0 }, { step: 1 }, { step: 3 }]);
  await page.goto(at(tenant.link, "run?id=gappy&call=2"));
  await expect(page.getByText("1 call never reached the server (no. 2)")).toBeVisible();
  await expect(page.getByRole("heading", { name: "Call 2 never reached the server" })).toBeVisible();
  await page.goto(at(tenant.link, "run?id=gappy&call=9"));
  await expect(page.getByRole("heading", { name: "This run has no call 9" })).toBeVisible();
  for (const width of [375, 1280]) {
    await page.setViewportSize({ width, height: 500 });
    await page.goto(at(tenant.link, `run?id=gappy&call=3&w=${width}`));
    await expect(page.getByRole("heading", { name: "Call 3" })).toBeInViewport();
  }
  await expect(page.getByRole("region", { name: "Timeline" })).toContainText(/FAST: easy.*SLOW: hard.*SKIP: very hard/);
});

for (const locks of [true, false]) {
  test(`eight tabs all see the newest call's result arrive, ${locks ? "with" : "without"} locks`, async ({
    context,
    tenant,
  }) => {
    if (!locks) await context.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "locks"));
    await tenant.report("live", [{}]);
    const tabs: Page[] = [];
    while (tabs.length < 8) {
      const tab = await context.newPage();
      await tab.goto(at(tenant.link, "run?id=live"));
      await expect(tab.getByText("None has been reported")).toBeVisible();
      await expect(tab.getByText("Live", { exact: true })).toBeVisible();
      tabs.push(tab);
    }
    await tabs.shift()?.close();
    await tenant.report("live", [{ result: "It came later" }]);
    for (const tab of tabs) await expect(tab.getByText("It came later")).toBeVisible();
  });
}

test("a silent run shows as stopped", async ({ page, tenant }) => {
  await tenant.addRun("killed", {}, [FAILING]);
  // The store's own tests cover the half hour that this takes.
  await page.route(/timeline/, async (route) =>
    route.fulfill({ json: { ...(await (await route.fetch()).json()), stopped: true } }),
  );
  await page.goto(at(tenant.link, "run?id=killed"));
  await expect(page.getByText("Stopped", { exact: true })).toBeVisible();
  await expect(page.getByText("Running", { exact: true })).toHaveCount(0);
});
