// Runs every example in an empty folder, with the fake provider behind the SDKs' base URL variables.
// NAME.ts needs nothing more. NAME-script.ts may export the `script` that plays its model, and what it `prints`.
// An example that has a NAME.test.ts is left to that.
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type FakeScript, notesIn, startFakeProvider } from "@rb/testing";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";

const files = readdirSync(import.meta.dirname);
const names = files
  .flatMap((file) => /^([\w-]+)\.ts$/.exec(file)?.[1] ?? [])
  .filter((name) => !name.endsWith("-script") && !files.includes(`${name}.test.ts`));

/** Calls the agent's first tool until rb has to say something, and then answers. */
const loopOnFirstTool: FakeScript = ({ turn, tools: [name] }) =>
  name && turn < 4 ? { toolCalls: [{ name, input: {} }] } : "The scripted model has finished.";

// One address for all, because the OpenAI Agents SDK keeps the first client that it makes.
let script = loopOnFirstTool;
const fake = await startFakeProvider((request) => script(request));
afterAll(fake.close);

// They share this process, because loading a framework takes far longer than running an example.
test.each(names)("%s", async (name) => {
  const own: { script?: FakeScript; prints?: RegExp } = files.includes(`${name}-script.ts`)
    ? await import(join(import.meta.dirname, `${name}-script.ts`))
    : {};
  script = own.script ?? loopOnFirstTool;
  const earlierRequests = fake.requests.length;
  const [home, folder] = [process.cwd(), mkdtempSync(join(tmpdir(), "rb-example-"))];
  onTestFinished(() => {
    vi.restoreAllMocks().unstubAllEnvs();
    process.chdir(home);
    rmSync(folder, { recursive: true });
  });
  process.chdir(folder);
  process.argv = process.argv.slice(0, 2);
  vi.stubEnv("ANTHROPIC_BASE_URL", fake.url).stubEnv("ANTHROPIC_API_KEY", "dummy");
  vi.stubEnv("OPENAI_BASE_URL", fake.openaiUrl).stubEnv("OPENAI_API_KEY", "dummy");
  vi.stubEnv("OPENAI_AGENTS_DISABLE_TRACING", "1");
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  vi.spyOn(console, "table").mockImplementation((rows) => console.log(JSON.stringify(rows)));
  const warn = vi.spyOn(process, "emitWarning");

  await import(join(import.meta.dirname, `${name}.ts`));

  expect([fake.refusals, warn.mock.calls]).toEqual([[], []]);
  expect(log.mock.calls.join("\n")).toMatch(own.prints ?? (own.script ? /\S/ : /The scripted model has finished/));
  if (!own.script && !own.prints) expect(notesIn(fake.requests.slice(earlierRequests).at(-1))).not.toEqual([]);
});
