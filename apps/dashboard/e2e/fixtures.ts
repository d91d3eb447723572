import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";
import { type Rb, startRb } from "./rb-server.js";
import { newTenant, type Tenant } from "./tenant.js";

export const test = base.extend<{ tenant: Tenant }, { rb: Rb }>({
  rb: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const rb = await startRb();
      await rb.run("demo");
      await use(rb);
      await rb[Symbol.asyncDispose]();
    },
    { scope: "worker", timeout: 180_000 },
  ],
  tenant: async ({ rb }, use, { testId }) => use(await newTenant(rb, testId)),
  // Every test also shows that its pages throw nothing, break no security policy and ask no other host.
  page: async ({ page }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
    page.on("request", (request) => new URL(request.url()).hostname !== "127.0.0.1" && faults.push(request.url()));
    await use(page);
    expect(faults).toEqual([]);
  },
});

export const confirm = (page: Page, name: string) => page.getByRole("dialog").getByRole("button", { name }).click();

/** A link that signs in and opens `path`. */
export const at = (link: string, path: string): string => link.replace("/app/", `/app/${path}`);

export async function goTo(page: Page, section: string): Promise<void> {
  await page.getByRole("navigation", { name: "Sections" }).getByRole("link", { name: section }).click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText(section, { ignoreCase: true });
}

/** Checks the page as it stands with axe, wide in the light and at phone width in the dark. */
export async function expectUsable(page: Page): Promise<void> {
  for (const [colorScheme, width] of [
    ["dark", 375],
    ["light", 1280],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    const { violations } = await new AxeBuilder({ page }).analyze();
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    expect(serious.map(({ id, nodes }) => `${colorScheme} ${id}: ${nodes[0]?.html}`)).toEqual([]);
    // Charts follow a change of width a frame later.
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
  }
}
