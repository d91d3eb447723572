// How long the dashboard takes to draw the run list and the longest run, with a corpus in the store.
// Usage: CHROMIUM=$(command -v chromium) npx tsx bench/dashboard.ts CORPUS
import { resolve } from "node:path";
import { chromium } from "@playwright/test";
import type * as wire from "@rb/types/wire";
import { startRb } from "../apps/dashboard/e2e/rb-server.js";

const LOADS = 7;

const [corpus] = process.argv.slice(2);
if (!corpus) throw new Error("usage: bench/dashboard.ts CORPUS");

const rb = await startRb();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
try {
  await rb.run("replay", resolve(corpus), "--save", "--price-as", "claude-sonnet-4-6");
  const { key } = rb;
  const answer = await fetch(`${rb.url}/v1/monitor/runs?sort=step_count&limit=1`, {
    headers: { authorization: `Bearer ${key}` },
  });
  const [longest] = (await answer.json()) as [wire.Run];
  const pages = [
    { name: `list of ${answer.headers.get("x-total-count")} runs`, path: "", drawn: "tbody tr" },
    {
      name: `run of ${longest.step_count} calls`,
      path: `run?id=${encodeURIComponent(longest.run_id)}`,
      drawn: ".call-detail h2",
    },
  ];
  for (const { name, path, drawn } of pages) {
    const times: number[] = [];
    for (let load = 0; load < LOADS; load++) {
      // A new page has its own empty cache. The policy would refuse the scripts that time it.
      const page = await browser.newPage({ bypassCSP: true });
      await page.goto(`${rb.url}/app/${path}#key=${key}`, { waitUntil: "commit" });
      await page.waitForFunction(`document.querySelector("${drawn}")`);
      times.push(
        await page.evaluate(
          "new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))))",
        ),
      );
      await page.close();
    }
    times.sort((a, b) => a - b);
    console.log(`${name}: median ${times[LOADS >> 1]?.toFixed(0)} ms, slowest ${times.at(-1)?.toFixed(0)} ms`);
  }
} finally {
  await browser.close();
  await rb[Symbol.asyncDispose]();
}
