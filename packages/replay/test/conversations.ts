/** OpenAI chat messages of an agent that runs `commands`, and gets `outputOf` each. */
export function chatRunning(commands: readonly string[], outputOf: (command: string) => string, onReply: object = {}) {
  return [
    { role: "user", content: "Make the totals test pass." },
    ...commands.flatMap((command, index) => [
      {
        role: "assistant",
        content: "",
        tool_calls: [{ id: `c${index}`, function: { name: "bash", arguments: `{"command":  "${command}"}` } }],
        ...onReply,
      },
      { role: "tool", tool_call_id: `c${index}`, content: outputOf(command) },
    ]),
  ];
}

export const looping = chatRunning(Array(8).fill("npm test"), () => "AssertionError: expected 3 to equal 4\nexit 1");

const source = (name: string) =>
  Array.from({ length: 200 }, (_, line) => `const value${line} = read("${name}");`).join("\n");

/** Reads long files, each once. */
export const reading = (files: number, onReply?: object) =>
  chatRunning(
    Array.from({ length: files }, (_, index) => `cat totals${index}.js`),
    source,
    onReply,
  );
