import type * as wire from "@rb/types/wire";
import type { Rb } from "./rb-server.js";

type PlainStep = Omit<wire.NewStep, "step_index">;

const COSTED = { input_tokens: 2000, output_tokens: 100, cache_read_tokens: 1500, step_model: "claude-sonnet-4-6" };
export const shell = (command: string, observation: string, thought = ""): PlainStep => ({
  ...COSTED,
  thought,
  action: "bash",
  action_input: { command },
  observation,
});

export const FAILING = shell("pytest", "FAILED test_parse.py::test_name\nKeyError: 'name'");

/** An organisation of its own, filled through the public API as a plain harness would. */
export async function newTenant(rb: Rb, org: string) {
  const { key, id } = JSON.parse(await rb.run("keys", "create", "--org", org, "--json")) as { key: string; id: string };
  async function send<Answer>(method: string, path: string, body?: object): Promise<Answer> {
    const headers = { authorization: `Bearer ${key}`, "content-type": "application/json" };
    const response = await fetch(`${rb.url}/v1/${path}`, { method, headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${await response.text()}`);
    return (await response.json()) as Answer;
  }
  const addStep = (runId: string, step_index: number, step: PlainStep) =>
    send("POST", `monitor/runs/${encodeURIComponent(runId)}/steps`, { ...step, step_index });
  async function addRun(run_id: string, run: object, steps: readonly PlainStep[], outcome?: string) {
    await send("POST", "monitor/runs", { run_id, ...run });
    for (const [index, step] of steps.entries()) await addStep(run_id, index, step);
    if (outcome) await send("POST", `monitor/runs/${encodeURIComponent(run_id)}/finish`, { outcome });
  }
  async function addArm(experiment_id: string, arm: string, runs: number, tokens: number) {
    for (let i = 0; i < runs; i++) {
      const step = { ...shell("ls", "a.py"), input_tokens: tokens + (i % 7) * 900 };
      await addRun(
        `${experiment_id}-${arm}-${i}`,
        { metadata: { experiment_id, arm } },
        [step],
        i % 4 ? "success" : "failure",
      );
    }
  }
  return { key, id, link: `${rb.url}/app/#key=${key}`, send, addStep, addRun, addArm };
}

export type Tenant = Awaited<ReturnType<typeof newTenant>>;

export const RECOVERY = [
  shell("python report.py", "Traceback (most recent call last):\nModuleNotFoundError: No module named 'yaml'"),
  shell("pip install pyyaml", "Successfully installed pyyaml-6.0", "The package is called pyyaml."),
  shell("python report.py", "Report written to report.html"),
];
