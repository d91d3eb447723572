import type { RunOptions } from "@rb/core";
import { expect, test } from "vitest";
import type { LoggedRequest } from "../fake/types.js";
import type { AdapterDriver } from "./driver.js";
import { backendOf, play, usualPlay } from "./harness.js";
import { notesIn, SHORT_RUN, STUCK_RUN } from "./scenario.js";

export function safetyCases(driver: AdapterDriver): void {
  const sent = ({ raw, body }: LoggedRequest) => {
    if (!driver.userListsReadOutput) return raw;
    const isOwn = (tool: unknown) => !/^\{[^[]*"name":"read_output"/.test(JSON.stringify(tool));
    return JSON.stringify(body, (key, value) =>
      /^(?:tools|functionDeclarations)$/.test(key) ? value.filter(isOwn) : value,
    );
  };

  test.each<[string, RunOptions]>([
    ["the off arm", { experiment: { experimentId: "e", unitId: "u", onFraction: 0 } }],
    ["shadow mode", { shadow: true }],
    [
      "a pass with nothing to do",
      { tokenSaving: false, cacheMarks: false, eTracesEnabled: false, enableMonitorSteering: false },
    ],
  ])("%s sends the requests of an agent with no rb, and still logs", async (_, run) => {
    for (const stream of run.experiment ? [false, true] : [false]) {
      const bare = await usualPlay(driver, { bare: true, stream });
      const { agent, requests } = await play(driver, { run, stream });
      expect(requests.map(sent)).toEqual(bare.requests.map(sent));
      expect(agent.run().arm).toBe(run.experiment ? "off" : null);
      expect(agent.run().stepLog.flatMap(({ monitorsFired }) => monitorsFired)).toContain("semantic_loop");
    }
  });

  test.each([
    ["fails", () => Promise.reject(new Error("the store is down"))],
    ["hangs", () => new Promise<never>(() => {})],
  ])("steers on when the backend %s", async (how, port) => {
    const backend = backendOf(port, port);
    const { answer, requests, rb, errors } = await play(driver, { options: { backend } });
    expect([answer, requests.length]).toEqual(["I could not fix it.", STUCK_RUN.length]);
    expect(notesIn(requests.at(-1)).length).toBeGreaterThan(1);
    expect(await rb.flush({ timeoutMs: 50 })).toBe(false);
    if (how === "fails") expect(errors.join()).toContain("the store is down");
  });

  test("steers on when a custom monitor throws", async () => {
    const assess = () => {
      throw new Error("a bug in my monitor");
    };
    const { requests, errors } = await play(driver, { run: { monitors: [{ name: "mine", assess }] } });
    expect(requests.map(({ prompt }) => prompt)).toEqual(
      (await usualPlay(driver)).requests.map(({ prompt }) => prompt),
    );
    expect(errors.join()).toContain("a bug in my monitor");
  });

  test("makes one span a call, with no prompt text in it", async () => {
    const spans: Record<string, unknown>[] = [];
    const startSpan = (_name: string, options?: { attributes?: object }) => {
      const attributes = { ...options?.attributes };
      return {
        setAttributes: (more: object) => Object.assign(attributes, more),
        setStatus: () => {},
        end: () => void spans.push(attributes),
      };
    };
    const { requests } = await play(driver, { script: SHORT_RUN, options: { tracer: { startSpan } } });
    expect(spans.map((span) => span["gen_ai.usage.output_tokens"])).toEqual(requests.map(({ usage }) => usage?.output));
    expect(JSON.stringify(spans)).not.toMatch(/Make the build|Running build|left-pad/);
  });
}
