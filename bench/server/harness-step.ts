const TOOLS = ["read_file", "search", "edit_file", "bash"] as const;
const RESULT_LINES = 25;

/** A made-up step with about 1.3 KB of result. No two are the same, and every eighth is a failed test. */
export function harnessStep(run: number, index: number) {
  const action = TOOLS[index % TOOLS.length];
  const path = `src/module_${(index * 7 + run) % 60}.py`;
  const failed = index % 8 === 7;
  const lines = Array.from(
    { length: RESULT_LINES },
    (_, line) => `${line}: total_${index}_${line} = price(order, rate_${run + line}) + fee`,
  );
  return {
    step_index: index,
    thought: `The total in ${path} may be rounded too early, so I will look at case ${index} next.`,
    action,
    action_input:
      action === "bash" ? { command: `pytest tests/test_${index}.py` } : { path, pattern: `total_${index}` },
    observation: [...lines, ...(failed ? [`AssertionError: case ${index} is off by one`, "1 failed"] : [])].join("\n"),
    is_error: failed,
    input_tokens: 2000 + 300 * index,
    cache_read_tokens: 300 * index,
    output_tokens: 120,
  };
}
