import { expect } from "@playwright/test";
import { expectUsable, test } from "./fixtures.js";
import { FAILING, shell } from "./tenant.js";

test("runs can be searched, filtered, sorted and paged", async ({ page, tenant }) => {
  await tenant.addRun("a", { task: "Parser loops", agent_name: "fixer" }, Array(6).fill(FAILING), "failure");
  await tenant.addRun("b", { task: "Docs typo", agent_name: "writer" }, [shell("ls", "a.md")], "success");
  await page.goto(tenant.link);
  const tasks = page.locator("tbody").getByRole("link");
  await expect(tasks).toHaveText(["Docs typo", "Parser loops"]);
  await expect(page.getByRole("row", { name: /Parser loops/ })).toContainText(/Failed +Stuck6\$0\.0\d\d/);
  await expectUsable(page);

  await page.getByRole("button", { name: "Calls" }).click();
  await expect(tasks).toHaveText(["Parser loops", "Docs typo"]);
  await page.getByRole("searchbox").fill("TYPO");
  await expect(tasks).toHaveText(["Docs typo"]);
  await page.reload();
  await expect(page.getByRole("searchbox")).toHaveValue("TYPO");
  await page.getByLabel("Outcome").selectOption("Failed");
  await page.getByRole("link", { name: "Show all runs" }).click();
  await page.getByLabel("Agent").selectOption("fixer");
  await expect(tasks).toHaveText(["Parser loops"]);

  await page.getByLabel("Agent").selectOption("Any agent");
  for (let i = 0; i < 50; i++) await tenant.addRun(`later-${i}`, {}, []);
  await expect(page.getByText("1–50 of 52")).toBeVisible();
  await page.getByRole("link", { name: "Next" }).click();
  await expect(tasks).toHaveText(["Docs typo", "Parser loops"]);
});

test("a new run and its new calls appear by themselves, until it is deleted", async ({ page, tenant }) => {
  await page.goto(tenant.link);
  await expect(page.getByText("Live", { exact: true })).toBeVisible();
  await tenant.addRun("live", { task: "A run under way" }, [FAILING]);
  await page.getByRole("link", { name: "A run under way" }).click();
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuemax", "0");
  await tenant.addStep("live", 1, shell("cat parser.py", "def parse(): ..."));
  await expect(page.getByRole("button", { name: /cat parser\.py/ })).toBeVisible();

  await page.getByRole("button", { name: "Delete" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(page.getByText("No runs yet")).toBeVisible();
});

test("the demo's run opens where it got stuck, and shows what each cut removed", async ({ page, rb }) => {
  await page.goto(rb.link.replace("/app/", "/app/?org_id=default"));
  await page.locator("tbody").getByRole("link").click();
  const detail = page.getByRole("region", { name: "The chosen call" });
  await expect(detail).toContainText(/What rb noticed.*Semantic loop.*What rb told the agent/s);
  await expectUsable(page);

  // The last call stays in view while the next one loads, so each choice waits for its own heading.
  const expectCall = (name: string) =>
    expect(detail.getByRole("heading", { level: 2 })).toHaveText(new RegExp(`^${name} `));
  const evidence = detail.getByRole("link").first();
  const name = await evidence.innerText();
  await evidence.click();
  await expectCall(name);
  await expect(detail).toContainText(/Action.*Result/s);

  const cut = page.getByRole("region", { name: "Calls" }).getByRole("button", { name: /Cut$/ }).first();
  await cut.click();
  await expectCall(`Call ${await cut.getAttribute("data-call")}`);
  await expect(detail.getByRole("insertion").last()).toContainText("read_output");
  await expect(detail.getByRole("deletion").first()).toBeVisible();
});

test("a replay's notes are not said to have been sent", async ({ page, tenant }) => {
  const told = { ...FAILING, intervention_texts: ["Read the error first."] };
  await tenant.addRun("replayed", { metadata: { replayed: true } }, [told]);
  await page.goto(tenant.link.replace("/app/", "/app/run?id=replayed"));
  await expect(page.getByRole("heading", { name: "What rb would have told the agent" })).toBeVisible();
});

test("a call can be picked by mouse and by keyboard, and its address names it", async ({ page, tenant }) => {
  await tenant.addRun(
    "ten",
    { task: "Ten calls" },
    Array.from({ length: 10 }, (_, i) => shell(`cat f${i}.py`, `v${i} = 1`)),
  );
  await page.goto(tenant.link);
  await page.getByRole("link", { name: "Ten calls" }).press("Enter");
  const timeline = page.getByRole("slider");
  const expectCall = (call: number) => expect(page.getByRole("heading", { name: `Call ${call}` })).toBeVisible();
  const { width } = (await timeline.boundingBox()) ?? { width: 0 };
  await timeline.click({ position: { x: width * 0.45, y: 10 } });
  await expectCall(4);
  await page.keyboard.press("ArrowRight");
  await expectCall(5);
  await page.keyboard.press("End");
  await expectCall(9);
  for (const key of ["Tab", "Tab", "ArrowUp"]) await page.keyboard.press(key);
  await expectCall(8);
  expect(new URL(page.url()).searchParams.get("call")).toBe("8");
});

test("modes are marked and summed apart, assumed prices are marked, and titles have room", async ({ page, tenant }) => {
  await tenant.report("real-run-with-a-long-name", [{ saved_usd: 0.25, price_assumed: true }]);
  await tenant.report("watched", [{ saved_usd: 0.5, applied: false }]);
  await page.goto(tenant.link);
  const tile = (name: string) => page.locator(".tile", { has: page.getByText(name, { exact: true }) });
  await expect(tile("Cost")).toContainText("$1.00price assumed for 1 call");
  await expect(tile("Saved")).toContainText("$0.25020% less");
  await expect(tile("Shadow: would have saved")).toContainText("$0.50050% less");
  await expect(page.getByRole("row", { name: /watched/ })).toContainText("Shadow");
  await expect(page.getByRole("row", { name: /real-run/ })).toContainText("assumed");
  for (const width of [375, 761, 820, 900, 1001, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    expect((await page.getByRole("link", { name: /real-run/ }).boundingBox())?.width).toBeGreaterThan(200);
  }
  await page.getByLabel("Mode", { exact: true }).selectOption("Shadow");
  await expect(page.locator("tbody").getByRole("link")).toHaveText(["watched"]);
});
