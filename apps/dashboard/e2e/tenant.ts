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

type SdkStep = Parameters<typeof wire.stepReport.encode>[0];

const SDK_STEP = {
  ...{ fsm_state: "NORMAL", difficulty: 0.3, scores: {}, composite: 0, firings: [], failure_type: null, stuck: false },
  ...{ notes: [], edits: [], applied: true, held_back: [], model_id: "claude-sonnet-4-6", thought: "" },
  ...{ context_chars: 900, original_context_chars: 900, usage: null, usage_estimated: false, latency_ms: null },
  cost: { total: 1, fresh: 1, cache_read: 0, cache_write: 0, output: 0 },
  saved_usd: 0,
};

export const FAILING = shell("pytest", "FAILED test_parse.py::test_name\nKeyError: 'name'");

/** An organisation of its own, filled through the public API as a plain harness would. */
export async function newTenant(rb: Rb, org: string, ...flags: string[]) {
  const { key, id } = JSON.parse(await rb.run("keys", "create", "--org", org, "--json", ...flags)) as {
    key: string;
    id: string;
  };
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
  /** Steps as the SDK reports them, already scored. */
  function report(run_id: string, steps: readonly (Partial<SdkStep> & { result?: string })[]) {
    const events = steps.flatMap(({ result, ...given }, index) => {
      const step = given.step ?? index;
      const actions = [{ id: `c${step}`, name: "bash", input: `cat ${step}.log` }];
      const results = [{ call_id: `c${step}`, text: result, is_error: false }];
      return [
        { kind: "step", run_id, step: { ...SDK_STEP, timestamp: Date.now(), step, actions, ...given } },
        ...(result === undefined ? [] : [{ kind: "results", run_id, step, results }]),
      ];
    });
    return send("POST", "monitor/events", { events });
  }
  return { org, report, key, id, link: `${rb.url}/app/#key=${key}`, send, addStep, addRun, addArm };
}

export type Tenant = Awaited<ReturnType<typeof newTenant>>;

export const RECOVERY = [
  shell("python report.py", "Traceback (most recent call last):\nModuleNotFoundError: No module named 'yaml'"),
  shell("pip install pyyaml", "Successfully installed pyyaml-6.0", "The package is called pyyaml."),
  shell("python report.py", "Report written to report.html"),
];
