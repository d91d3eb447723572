import type { StepReport, TelemetryEvent } from "@rb/types";

export const sampleStep = (step: number, changes: Partial<StepReport> = {}): StepReport => ({
  step,
  timestamp: 1_790_000_000_000 + step * 1000,
  fsmState: "NORMAL",
  difficulty: 0.4,
  scores: { semantic_loop: 0 },
  composite: 0,
  firings: [],
  failureType: null,
  stuck: false,
  notes: [],
  edits: [],
  applied: true,
  heldBack: [],
  modelId: "test-model",
  thought: "",
  actions: [],
  contextChars: 400,
  originalContextChars: 400,
  usage: { fresh: 100, cacheRead: 1000, cacheWrite: 10, output: 20 },
  usageEstimated: false,
  cost: { total: 0.25, fresh: 0.1, cacheRead: 0.05, cacheWrite: 0.05, output: 0.05 },
  savedUsd: 0.125,
  latencyMs: 10,
  ...changes,
});

/** A shell command, what it printed, and what the agent said before it. */
export type ShellStep = readonly [command: string, output: string, thought?: string];

/** The events of a whole run in a shell, from its start to its finish. */
export function shellRun(runId: string, steps: readonly ShellStep[], task = "Fix the report"): TelemetryEvent[] {
  const stepEvents = steps.flatMap(([command, text, thought = ""], step): TelemetryEvent[] => {
    const actions = [{ id: `call-${step}`, name: "bash", input: JSON.stringify({ command }) }];
    return [
      { kind: "step", runId, step: sampleStep(step, { thought, actions }) },
      { kind: "results", runId, step, results: [{ callId: `call-${step}`, text, isError: false }] },
    ];
  });
  return [
    { kind: "start", runId, run: { runId, task } },
    ...stepEvents,
    { kind: "finish", runId, outcome: "completed", implied: true },
  ];
}

export const YAML_ERROR = "ModuleNotFoundError: No module named 'yaml'";

/** A run that meets `YAML_ERROR`, tries one thing in vain, and recovers. */
export const YAML_RECOVERY: readonly ShellStep[] = [
  ["python report.py", `Traceback (most recent call last):\n  File "report.py", line 1\n${YAML_ERROR}`],
  ["pip install yamllib", "Successfully installed yamllib-1.0"],
  ["python report.py", `Traceback (most recent call last):\n  File "report.py", line 1\n${YAML_ERROR}`],
  ["pip install pyyaml", "Successfully installed pyyaml-6.0", "The package behind that import is called pyyaml."],
  ["python report.py", "12 rows written"],
];
